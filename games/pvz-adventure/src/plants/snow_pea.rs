use pvz_core::{GameObject, Kind, Manner, Me, Plant};

use crate::capabilities::{CHILLS, ICE, SHOOTS_PEAS};

pub static SNOW_PEA: Kind = Kind::new("Snow-Pea", "SP", &Plant(SnowPea))
    .typed_as(&["sp", "snow-pea"])
    .described_as("shoots a pea of 1 that chills a zombie to half speed")
    .with_cost(60)
    .with_recharge(1)
    .with_endurance(3)
    .with_damage(1)
    .with_capabilities(&[&SHOOTS_PEAS, &CHILLS])
    .with_picture(
        "i.ccc.c.
         icc#ccc#
         .cccc.c.
         ...l....
         .l.l.l..
         ..lll...",
    );

struct SnowPea;

impl GameObject for SnowPea {
    type State = ();

    fn update(&self, me: &mut Me<'_>) {
        me.fire(me.position().row, me.attack(Manner::Shot).made_of(&ICE));
    }
}

use pvz_core::{GameObject, Kind, Me, Plant};

use crate::capabilities::SHOOTS_PEAS;

pub static REPEATER: Kind = Kind::new("Repeater", "R", &Plant(Repeater))
    .typed_as(&["r", "repeater"])
    .described_as("shoots two peas of 1 in each cycle")
    .with_cost(90)
    .with_recharge(1)
    .with_endurance(3)
    .with_damage(1)
    .with_capabilities(&[&SHOOTS_PEAS])
    .with_picture(
        "l.lllll#
         .ll#l...
         l.lllll#
         ...l....
         .l.l.l..
         ..lll...",
    );

struct Repeater;

impl GameObject for Repeater {
    type State = ();

    fn update(&self, me: &mut Me<'_>) {
        me.shoot();
        me.shoot();
    }
}

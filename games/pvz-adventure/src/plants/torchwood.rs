use pvz_core::{Attack, Kind, Me, Plant, Variation, Varied, zombies::Plain};

use crate::capabilities::{FIRE, LIGHTS_PEAS};

pub static TORCHWOOD: Kind = Kind::new("Torchwood", "TW", &Varied(Torchwood))
    .typed_as(&["tw", "torchwood"])
    .described_as("lights the peas that pass it: double damage, through doors, but no chill")
    .with_cost(50)
    .with_recharge(1)
    .with_endurance(4)
    .with_capabilities(&[&LIGHTS_PEAS])
    .with_picture(
        "..b..b..
         .bgbbgb.
         .bggggb.
         .w#ww#w.
         .wwwwww.
         ww.ww.ww",
    );

struct Torchwood;

impl Variation for Torchwood {
    type State = ();
    type Base = Plant<Plain>;
    const BASE: Self::Base = Plant(Plain);

    fn alter_shot(&self, _: &mut Me<'_>, pea: &mut Attack) {
        if pea.element != Some(&FIRE) {
            *pea = pea.made_of(&FIRE).told_as("burns");
            pea.damage = pea.damage.saturating_mul(2);
        }
    }
}

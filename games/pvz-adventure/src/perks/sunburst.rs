use pvz_core::{Cause, GameWorld, Perk, Subject};

use super::{Effect, Hooks, PerkDefinition, Price};
use crate::{capabilities::MAKES_SUN, targets::burst};

const DAMAGE: u16 = 6;
const PERK: Perk = Perk::new(
    "Sunburst",
    "sunburst",
    "A sunflower that is killed bursts, for 6 to the zombies around it.",
);

pub static SUNBURST: PerkDefinition =
    PerkDefinition::new(PERK, &Sunburst).only(Hooks::ON_DEATH).needing(&[&MAKES_SUN]);

pub static REVISED_SUNBURST: PerkDefinition = SUNBURST
    .revised("A killed sunflower bursts for 6. Sunflowers cost 10 more, and recharge for a turn.")
    .at(Price::on(&MAKES_SUN, 10).recharging(1));

struct Sunburst;

impl Effect for Sunburst {
    fn on_death(&self, world: &mut dyn GameWorld, who: Subject, _: Cause) {
        if who.kind.can(&MAKES_SUN) {
            burst(world, who, DAMAGE);
        }
    }
}

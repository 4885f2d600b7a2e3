use pvz_core::{Cause, GameWorld, Manner, Perk, Subject, zombies::HOSTILE};

use super::{Effect, Hooks, PerkDefinition, Price};
use crate::{capabilities::BLASTS, targets::burst};

const PERK: Perk = Perk::new(
    "Chain",
    "chain",
    "A zombie that a blast kills bursts, for 5 to the zombies around it.",
);

pub static CHAIN: PerkDefinition =
    PerkDefinition::new(PERK, &Chain { damage: 5 }).only(Hooks::ON_DEATH).needing(&[&BLASTS]);

pub static REVISED_CHAIN: PerkDefinition = CHAIN
    .revised("A zombie that a blast kills bursts for 4. Mines and bombs cost 20 more.")
    .doing(&Chain { damage: 4 })
    .at(Price::on(&BLASTS, 20));

struct Chain {
    damage: u16,
}

impl Effect for Chain {
    fn on_death(&self, world: &mut dyn GameWorld, who: Subject, cause: Cause) {
        if who.kind.can(&HOSTILE) && cause == Cause::Killed(Manner::Blast) {
            burst(world, who, self.damage);
        }
    }
}

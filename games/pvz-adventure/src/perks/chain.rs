use pvz_core::{Cause, GameWorld, Manner, Perk, Subject, zombies::HOSTILE};

use super::{Effect, PerkDefinition};
use crate::{capabilities::BLASTS, targets::burst};

const DAMAGE: u16 = 5;
const PERK: Perk = Perk::new(
    "Chain",
    "chain",
    "A zombie that a blast kills bursts, for 5 to the zombies around it.",
);

pub static CHAIN: PerkDefinition =
    PerkDefinition::new(PERK, &Chain).ignoring_hits().needing(&[&BLASTS]);

struct Chain;

impl Effect for Chain {
    fn on_death(&self, world: &mut dyn GameWorld, who: Subject, cause: Cause) {
        if who.kind.can(&HOSTILE) && cause == Cause::Killed(Manner::Blast) {
            burst(world, who, DAMAGE);
        }
    }
}

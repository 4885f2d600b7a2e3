use pvz_core::{Attack, GameWorld, Manner, Perk, Subject, plants::ROOTED};

use super::{Effect, Hooks, PerkDefinition};
use crate::capabilities::chill;

const PERK: Perk = Perk::new("Cold Shoulder", "cold-shoulder", "Whoever bites a plant is chilled.");

pub static COLD_SHOULDER: PerkDefinition =
    PerkDefinition::new(PERK, &ColdShoulder).only(Hooks::ON_HIT);

struct ColdShoulder;

impl Effect for ColdShoulder {
    fn on_hit(&self, world: &mut dyn GameWorld, target: Subject, attack: &Attack) {
        if attack.manner == Manner::Bite && target.kind.can(&ROOTED) {
            chill(world, attack.attacker.id);
        }
    }
}

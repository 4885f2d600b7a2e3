use pvz_core::{Attack, GameWorld, Manner, Perk, Subject, plants::ROOTED};

use super::{Effect, PerkRule};
use crate::traits::chill;

const PERK: Perk = Perk::new("Cold Shoulder", "cold-shoulder", "Whoever bites a plant is chilled.");

pub static COLD_SHOULDER: PerkRule = PerkRule::new(PERK, &ColdShoulder);

struct ColdShoulder;

impl Effect for ColdShoulder {
    fn on_hit(&self, world: &mut dyn GameWorld, target: Subject, attack: &Attack) {
        if target.kind.can(&ROOTED) && attack.manner == Manner::Bite {
            chill(world, attack.attacker.id);
        }
    }
}

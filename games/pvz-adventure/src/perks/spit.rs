use pvz_core::{Attack, GameWorld, Manner, Perk, Subject};

use super::{Effect, Hooks, PerkDefinition};
use crate::{capabilities::SWALLOWS, targets::zombie_beyond};

const DAMAGE: u16 = 6;
const PERK: Perk = Perk::new(
    "Spit",
    "spit",
    "A chomper spits what it swallows at the next zombie in its row, for 6.",
);

pub static SPIT: PerkDefinition =
    PerkDefinition::new(PERK, &Spit).only(Hooks::ON_HIT).needing(&[&SWALLOWS]);

struct Spit;

impl Effect for Spit {
    fn on_hit(&self, world: &mut dyn GameWorld, target: Subject, attack: &Attack) {
        if attack.attacker.kind.can(&SWALLOWS)
            && let Some((_, next)) = zombie_beyond(world, target.position)
        {
            let bones = Attack::new(attack.attacker, Manner::Blow, DAMAGE).told_as("spits at");
            world.plant_attack_on(next, &bones);
        }
    }
}

use pvz_core::{Attack, GameWorld, Perk, Subject};

use super::{Effect, Hooks, PerkDefinition};
use crate::{
    capabilities::{FIRE, LIGHTS_PEAS, SHOOTS_PEAS},
    targets::beyond,
};

const DAMAGE: u16 = 2;
const PERK: Perk = Perk::new(
    "Pierce",
    "pierce",
    "A burning pea goes on through the whole row, for 2 to each walker.",
);

pub static PIERCE: PerkDefinition =
    PerkDefinition::new(PERK, &Pierce).only(Hooks::ON_HIT).needing(&[&LIGHTS_PEAS, &SHOOTS_PEAS]);

struct Pierce;

impl Effect for Pierce {
    fn on_hit(&self, world: &mut dyn GameWorld, target: Subject, attack: &Attack) {
        if attack.element == Some(&FIRE) {
            let mut spent = *attack;
            spent.damage = DAMAGE;
            for at in beyond(target.position) {
                world.plant_attack(at, &spent);
            }
        }
    }
}

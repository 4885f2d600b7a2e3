use pvz_core::{Attack, GameWorld, Manner, Perk};

use super::{Effect, PerkRule};
use crate::{targets::zombie_beyond, traits::MAKES_SUN};

const DAMAGE: u16 = 1;
const PERK: Perk = Perk::new(
    "Glare",
    "glare",
    "As a turn ends, each sunflower deals 1 to the next zombie in its row, of any sort.",
);

pub static GLARE: PerkRule = PerkRule::new(PERK, &Glare).needing(&[&MAKES_SUN]);

struct Glare;

impl Effect for Glare {
    fn on_turn_end(&self, world: &mut dyn GameWorld) {
        let flowers = world.objects().filter(|it| it.can(&MAKES_SUN));
        for flower in flowers.map(|it| it.subject()).collect::<Vec<_>>() {
            if let Some((_, zombie)) = zombie_beyond(world, flower.position) {
                let ray = Attack::new(flower, Manner::Blow, DAMAGE).told_as("scorches");
                world.plant_attack_on(zombie, &ray);
            }
        }
    }
}

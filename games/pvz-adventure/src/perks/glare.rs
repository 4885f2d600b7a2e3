use pvz_core::{Attack, GameWorld, Manner, Perk, Position};

use super::{Effect, Hooks, PerkDefinition};
use crate::{
    capabilities::MAKES_SUN,
    targets::{beyond, zombies_on},
};

const DAMAGE: u16 = 1;
const PERK: Perk = Perk::new(
    "Glare",
    "glare",
    "As a turn ends, each sunflower deals 1 to the next zombie in its row, of any sort.",
);

pub static GLARE: PerkDefinition =
    PerkDefinition::new(PERK, &Glare).only(Hooks::ON_TURN_END).needing(&[&MAKES_SUN]);

struct Glare;

impl Effect for Glare {
    fn on_turn_end(&self, world: &mut dyn GameWorld) {
        // Asking each tile of a row what is on it would take longer than the rest of the perk.
        let (mut flowers, mut columns) = (Vec::new(), [0_u16; Position::ROWS as usize]);
        for it in world.objects() {
            if it.kind().prevents_victory() {
                columns[it.position().row as usize] |= 1 << it.position().col;
            } else if it.can(&MAKES_SUN) {
                flowers.push(it.subject());
            }
        }
        for flower in flowers {
            let tiles =
                beyond(flower.position).filter(|at| columns[at.row as usize] >> at.col & 1 == 1);
            let target = tiles.flat_map(|at| zombies_on(world, at)).next();
            if let Some(zombie) = target {
                let ray = Attack::new(flower, Manner::Blow, DAMAGE).told_as("scorches");
                world.plant_attack_on(zombie, &ray);
            }
        }
    }
}

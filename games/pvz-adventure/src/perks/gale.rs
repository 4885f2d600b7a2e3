use pvz_core::{Direction, GameWorld, Kind, Perk, Position};

use super::{Effect, Hooks, PerkDefinition, Price};
use crate::{capabilities::BLOWS, targets::is_open};

const PERK: Perk = Perk::new(
    "Gale",
    "gale",
    "A gust brings one more on the open tiles above and below it, and costs 10 more.",
);

pub static GALE: PerkDefinition = PerkDefinition::new(PERK, &Gale)
    .only(Hooks::ON_PLANTING)
    .needing(&[&BLOWS])
    .at(Price::on(&BLOWS, 10));

struct Gale;

impl Effect for Gale {
    fn on_planting(&self, world: &mut dyn GameWorld, plant: &'static Kind, at: Position) {
        for side in [at.step(Direction::Up), at.step(Direction::Down)] {
            if plant.can(&BLOWS) && is_open(world, side) {
                world.spawn(plant, side);
            }
        }
    }
}

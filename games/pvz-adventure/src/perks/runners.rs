use pvz_core::{Direction, GameWorld, Kind, Perk, Position};

use super::{Effect, Hooks, PerkDefinition, Price};
use crate::{capabilities::SPIKES, targets::is_open};

const PERK: Perk = Perk::new(
    "Runners",
    "runners",
    "A spikeweed spreads to the open tile on its left. Its packet recharges for a turn.",
);

pub static RUNNERS: PerkDefinition = PerkDefinition::new(PERK, &Runners)
    .only(Hooks::ON_PLANTING)
    .needing(&[&SPIKES])
    .at(Price::on(&SPIKES, 0).recharging(1));

struct Runners;

impl Effect for Runners {
    fn on_planting(&self, world: &mut dyn GameWorld, plant: &'static Kind, at: Position) {
        if plant.can(&SPIKES) && is_open(world, at.step(Direction::Left)) {
            world.spawn(plant, at.step(Direction::Left));
        }
    }
}

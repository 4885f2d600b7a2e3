use pvz_core::{GameWorld, Kind, Perk, Position};

use super::{Effect, Hooks, PerkDefinition, Price};
use crate::{
    capabilities::{SPIKES, STICKY},
    ground::MUD,
    targets::loose,
};

const PERK: Perk =
    Perk::new("Tar", "tar", "A spikeweed turns its tile to mud. Spikeweeds cost 15 more.");

pub static TAR: PerkDefinition = PerkDefinition::new(PERK, &Tar)
    .only(Hooks::ON_PLANTING)
    .needing(&[&SPIKES])
    .at(Price::on(&SPIKES, 15));

struct Tar;

impl Effect for Tar {
    fn on_planting(&self, world: &mut dyn GameWorld, plant: &'static Kind, at: Position) {
        if plant.can(&SPIKES) && loose(world, at, &STICKY).is_none() {
            world.spawn(&MUD, at);
        }
    }
}

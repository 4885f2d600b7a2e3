use std::ops::RangeInclusive;

use pvz_core::{GameWorld, Kind, Level, Position};

use crate::{kinds, surroundings::pick};

/// The gardener is a second defence, so to be hard at all, INSANE sends its zombies twice as fast.
const INSANE_CHANCE: f64 = 0.6;

/// Lays out the lawn of a new game.
pub fn populate(world: &mut dyn GameWorld) {
    let level = world.level();
    world.set_invasion(level.zombies(), zombie_chance(level));
    // The generator's first draw barely depends on a small seed.
    world.random_below(2);
    for person in [&kinds::GARDENER, &kinds::FARMER, &kinds::VILLAGER] {
        scatter(world, person, 0..=2);
    }
    scatter(world, &kinds::WALL, 3..=5);
    if let Some(tree) = scatter(world, &kinds::TREE, 3..=5) {
        world.spawn(&kinds::POWER_STAR, tree);
    }
    scatter(world, &kinds::SPADE, 5..=7);
}

fn zombie_chance(level: Level) -> f64 {
    if level == Level::Insane { INSANE_CHANCE } else { level.zombie_chance() }
}

fn scatter(
    world: &mut dyn GameWorld,
    kind: &'static Kind,
    cols: RangeInclusive<i8>,
) -> Option<Position> {
    let is_open = |at: &Position| cols.contains(&at.col) && world.objects_at(*at).next().is_none();
    let open: Vec<Position> = Position::lawn().filter(is_open).collect();
    let at = pick(world, &open)?;
    world.spawn(kind, at).map(|_| at)
}

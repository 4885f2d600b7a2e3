//! What a plant would reach from a tile. It is found by trial, so it holds for any plant.

use pvz_core::{Event, Game, Kind, Level, Move, Position, Rules, zombies::ZOMBIE};

/// Long enough for a slow fuse, and for a zombie to walk up to a trap.
const TRIAL_CYCLES: usize = 10;

/// The tiles on which a plant at `at` hurts a zombie.
pub(super) fn reach(kind: &'static Kind, at: Position) -> Vec<Position> {
    if let Some(area) = kind.blast_area(at) {
        return area.tiles().collect();
    }
    let rules = Rules::empty("trial", 1);
    let mut tiles: Vec<Position> =
        Position::board().flat_map(|start| hits(&rules, kind, at, start)).collect();
    tiles.sort();
    tiles.dedup();
    tiles
}

/// Where the plant hits a zombie that sets out from `start`.
fn hits(rules: &Rules, kind: &'static Kind, at: Position, start: Position) -> Vec<Position> {
    let (mut game, mut events) = (Game::blank(rules, Level::default(), 0), Vec::new());
    let plant = game.arrange(|world| {
        world.set_invasion(1, 0.0);
        let plant = world.spawn(kind, at);
        world.spawn(&ZOMBIE, start);
        plant
    });
    for _ in 0..TRIAL_CYCLES {
        _ = game.play(Move::Wait, &mut events);
    }
    let hit = |event: Event| match event {
        Event::Hit { who, attack, .. } if Some(attack.attacker.id) == plant => Some(who.position),
        _ => None,
    };
    events.into_iter().filter_map(hit).collect()
}

//! What a plant would reach from a tile. It is found by trial, so it holds for any plant.

use pvz_commands::explain::Role;
use pvz_core::{Event, Game, GameStatus, Kind, Level, Move, Position, Rules, zombies::ZOMBIE};

/// Long enough for a slow fuse, and for a zombie to walk up to a trap.
const TRIAL_CYCLES: usize = 10;

/// The tiles on which a plant at `at` hurts a zombie, on the ground that `game` has.
pub(super) fn reach(game: &Game, kind: &'static Kind, at: Position) -> Vec<Position> {
    if let Some(area) = kind.blast_area(at) {
        return area.tiles().collect();
    }
    let ground = ground_of(game);
    let mut tiles: Vec<Position> =
        Position::board().flat_map(|start| hits(ground.clone(), kind, at, start)).collect();
    tiles.sort();
    tiles.dedup();
    tiles
}

/// An empty game but for the scenery of `game`, which may stop shots.
fn ground_of(game: &Game) -> Game {
    let mut ground = Game::blank(&Rules::empty("trial", 1), Level::default(), 0);
    let piles = Position::lawn().flat_map(|at| game.piles_at(at)).map(|pile| pile.oldest);
    ground.arrange(|world| {
        world.set_invasion(1, 0.0);
        for object in piles.filter(|it| Role::of(it.kind()) == Role::Scenery) {
            world.spawn(object.kind(), object.position());
        }
    });
    ground
}

/// Where the plant hits a zombie that sets out from `start`.
fn hits(mut game: Game, kind: &'static Kind, at: Position, start: Position) -> Vec<Position> {
    let mut events = Vec::new();
    let plant = game.arrange(|world| {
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

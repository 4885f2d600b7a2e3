//! Who is on a tile. It holds at most one standing plant or walker, one plant underfoot, one flier
//! and one boss.

use pvz_core::{
    Attack, Capability, Direction, GameStatus, GameWorld, Kind, Manner, Me, ObjectId, ObjectView,
    Position, State, Subject, plants::ROOTED, zombies::HOSTILE,
};

use crate::capabilities::{BOSS, FLYING};

/// What has a capability, of the things that are on a tile without filling it.
pub fn loose<'a>(
    game: &'a dyn GameStatus,
    at: Position,
    capability: &Capability,
) -> Option<ObjectView<'a>> {
    game.piles_at(at).that_can(capability).next()
}

pub fn walker_on(game: &dyn GameStatus, at: Position) -> Option<ObjectView<'_>> {
    game.occupant(at).filter(|it| it.can(&HOSTILE))
}

pub fn walker_ahead<'a, S: State>(me: &'a Me<'_, S>) -> Option<ObjectView<'a>> {
    walker_on(&**me, me.position().step(Direction::Right))
}

/// The flier, then the walker, and then the boss.
pub fn zombies_on(game: &dyn GameStatus, at: Position) -> impl Iterator<Item = ObjectId> + use<> {
    let mut found = [None, walker_on(game, at).map(|it| it.id()), None];
    for zombie in game.piles_at(at).that_can(&HOSTILE) {
        found[if zombie.can(&FLYING) { 0 } else { 2 }].get_or_insert(zombie.id());
    }
    found.into_iter().flatten()
}

/// The tiles of the lawn to the right of one, nearest first.
pub fn beyond(at: Position) -> impl DoubleEndedIterator<Item = Position> {
    (at.col + 1..Position::LAWN_COLS).map(move |col| Position::new(col, at.row))
}

/// The nearest zombie of any sort on the lawn to the right of a tile.
pub fn zombie_beyond(game: &dyn GameStatus, at: Position) -> Option<(Position, ObjectId)> {
    beyond(at).find_map(|at| Some((at, zombies_on(game, at).next()?)))
}

pub fn plant_on(game: &dyn GameStatus, at: Position) -> Option<ObjectView<'_>> {
    game.occupant(at).filter(|it| it.can(&ROOTED)).or_else(|| loose(game, at, &ROOTED))
}

/// The plants of the lawn, row by row.
pub fn plants(game: &dyn GameStatus) -> impl Iterator<Item = ObjectView<'_>> {
    Position::among(game.planted_tiles()).filter_map(|at| plant_on(game, at))
}

/// Whether a plant could be put on a tile.
pub fn is_open(game: &dyn GameStatus, at: Position) -> bool {
    game.open_tiles() & at.lawn_bit() != 0
}

pub fn has_room(game: &dyn GameStatus, zombie: &Kind, at: Position) -> bool {
    if zombie.fills_tile() {
        game.occupant(at).is_none()
    } else {
        loose(game, at, if zombie.can(&FLYING) { &FLYING } else { &BOSS }).is_none()
    }
}

/// Blasts the zombies on and around the tile of something that has died.
pub fn burst(world: &mut dyn GameWorld, who: Subject, damage: u16) {
    let blast = Attack::new(who, Manner::Blast, damage).told_as("bursts over");
    for at in Position::board().filter(|at| at.is_within(1, who.position)) {
        for zombie in zombies_on(world, at) {
            world.plant_attack_on(zombie, &blast);
        }
    }
}

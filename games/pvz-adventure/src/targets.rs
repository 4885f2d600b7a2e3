//! Who is on a tile. It holds at most one standing plant or walker, one plant underfoot and one flier.

use pvz_core::{
    Capability, Direction, GameStatus, Kind, Me, ObjectId, ObjectView, Position, State,
    plants::ROOTED, zombies::HOSTILE,
};

fn loose<'a>(
    game: &'a dyn GameStatus,
    at: Position,
    capability: &Capability,
) -> Option<ObjectView<'a>> {
    game.piles_at(at).map(|pile| pile.oldest).find(|it| it.can(capability))
}

pub fn walker_ahead<'a, S: State>(me: &'a Me<'_, S>) -> Option<ObjectView<'a>> {
    me.occupant(me.position().step(Direction::Right)).filter(|it| it.can(&HOSTILE))
}

/// The flier, and then the walker.
pub fn zombies_on(game: &dyn GameStatus, at: Position) -> impl Iterator<Item = ObjectId> + use<> {
    let walker = game.occupant(at).filter(|it| it.can(&HOSTILE));
    [loose(game, at, &HOSTILE), walker].map(|zombie| zombie.map(|it| it.id())).into_iter().flatten()
}

pub fn plant_on(game: &dyn GameStatus, at: Position) -> Option<ObjectView<'_>> {
    game.occupant(at).filter(|it| it.can(&ROOTED)).or_else(|| loose(game, at, &ROOTED))
}

pub fn has_room(game: &dyn GameStatus, zombie: &Kind, at: Position) -> bool {
    if zombie.fills_tile() {
        game.occupant(at).is_none()
    } else {
        loose(game, at, &HOSTILE).is_none()
    }
}

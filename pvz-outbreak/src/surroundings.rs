//! Questions that actors and orders ask about what is around them.

use pvz_core::{Capability, GameStatus, GameWorld, ObjectView, Position, Status, zombies::HOSTILE};

use crate::{
    capabilities::{HIGH_GROUND, WEAPON},
    statuses::{DORMANT, UNRIPE},
};

/// The oldest object on a tile that has `capability`.
pub fn find<'a>(
    game: &'a dyn GameStatus,
    at: Position,
    capability: &Capability,
) -> Option<ObjectView<'a>> {
    game.objects_at(at).find(|object| object.can(capability))
}

/// A ripe object with `capability`, on the tile or beside it.
pub fn ripe_near<'a>(
    game: &'a dyn GameStatus,
    at: Position,
    capability: &Capability,
) -> Option<ObjectView<'a>> {
    game.objects()
        .find(|it| it.position().steps_to(at) <= 1 && it.can(capability) && !it.is(&UNRIPE))
}

pub fn is_high_ground(game: &dyn GameStatus, at: Position) -> bool {
    find(game, at, &HIGH_GROUND).is_some()
}

pub fn is_menacing(object: &ObjectView<'_>) -> bool {
    object.can(&HOSTILE) && !object.is(&DORMANT)
}

pub fn best_weapon<'a>(among: impl Iterator<Item = ObjectView<'a>>) -> Option<ObjectView<'a>> {
    among.filter(|item| item.can(&WEAPON)).max_by_key(|weapon| weapon.kind().damage())
}

/// The damage of a blow by `fighter`: its best weapon's, or its own.
pub fn blow_damage(fighter: ObjectView<'_>) -> u16 {
    best_weapon(fighter.carried()).unwrap_or(fighter).kind().damage()
}

pub fn cycles_left(object: ObjectView<'_>, status: &Status) -> Option<u32> {
    object.statuses().find(|active| active.status == status)?.cycles_left
}

/// Draws one of `options` evenly. With none, it draws nothing.
pub fn pick<T: Copy>(world: &mut dyn GameWorld, options: &[T]) -> Option<T> {
    let count = u32::try_from(options.len()).ok().filter(|count| *count > 0)?;
    options.get(world.random_below(count) as usize).copied()
}

/// Draws a tile of the lawn beside `at` that `suits`.
pub fn pick_neighbour(
    world: &mut dyn GameWorld,
    at: Position,
    suits: impl Fn(&dyn GameStatus, Position) -> bool,
) -> Option<Position> {
    let (mut tiles, mut count) = ([at; 4], 0);
    for tile in at.neighbours().filter(|tile| tile.is_on_lawn() && suits(world, *tile)) {
        tiles[count] = tile;
        count += 1;
    }
    pick(world, &tiles[..count])
}

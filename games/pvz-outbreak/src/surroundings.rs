//! Questions that actors and orders ask about what is around them.

use pvz_core::{
    Badge, Capability, GameStatus, GameWorld, ObjectView, Position, Status, zombies::HOSTILE,
};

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
    let lying = game.piles_at(at).map(|pile| pile.oldest);
    lying.chain(game.occupant(at)).filter(|it| it.can(capability)).min_by_key(ObjectView::id)
}

/// The oldest crop with `capability` on the tile or beside it, among the ripe or the unripe.
pub fn crop_near<'a>(
    game: &'a dyn GameStatus,
    at: Position,
    capability: &Capability,
    is_ripe: bool,
) -> Option<ObjectView<'a>> {
    let crops = at.neighbours().chain([at]).filter_map(|tile| find(game, tile, capability));
    crops.filter(|crop| crop.is(&UNRIPE) != is_ripe).min_by_key(ObjectView::id)
}

pub fn is_high_ground(game: &dyn GameStatus, at: Position) -> bool {
    find(game, at, &HIGH_GROUND).is_some()
}

pub fn is_menacing(object: &ObjectView<'_>) -> bool {
    object.can(&HOSTILE) && !object.is(&DORMANT)
}

pub fn best_weapon<'a>(among: impl Iterator<Item = ObjectView<'a>>) -> Option<ObjectView<'a>> {
    among
        .filter(|item| item.can(&WEAPON))
        .max_by_key(|weapon| (weapon.kind().damage(), weapon.id()))
}

/// The damage of a blow by `fighter`: its best weapon's, or its own.
pub fn blow_damage(fighter: ObjectView<'_>) -> u16 {
    best_weapon(fighter.carried()).unwrap_or(fighter).kind().damage()
}

pub fn weapon_in_hand(fighter: ObjectView<'_>) -> Option<Badge> {
    let weapon = best_weapon(fighter.carried())?.kind();
    Some(Badge::new(weapon.look().symbol, format!("{weapon} in hand")))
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

use pvz_core::{GameStatus, Me, Position};

use crate::{
    capabilities::EDIBLE,
    surroundings::{crop_near, is_high_ground, is_menacing, pick_neighbour},
};

const LAST_VILLAGE_COL: i8 = 3;
/// How many steps away a zombie counts as near.
const NEAR: u16 = 2;
const WANDER_CHANCE: f64 = 0.3;

pub fn eat(me: &mut Me<'_>) -> bool {
    if me.view().endurance() == me.view().max_endurance() {
        return false;
    }
    let (id, meal) = (me.id(), crop_near(&**me, me.position(), &EDIBLE, true).map(|it| it.id()));
    meal.is_some_and(|meal| me.use_capability(id, &EDIBLE, meal))
}

pub fn flee(me: &mut Me<'_>) -> bool {
    let now = safety(&**me, me.position());
    now <= NEAR && step(me, |game, to| safety(game, to) > now)
}

pub fn wander(me: &mut Me<'_>) -> bool {
    me.chance(WANDER_CHANCE) && step(me, |game, to| safety(game, to) > NEAR)
}

/// The steps from `at` to the nearest menace.
fn safety(game: &dyn GameStatus, at: Position) -> u16 {
    let near = Position::board().filter(|tile| tile.steps_to(at) <= NEAR);
    let menaces = near.filter_map(|tile| game.occupant(tile)).filter(is_menacing);
    menaces.map(|it| it.position().steps_to(at)).min().unwrap_or(u16::MAX)
}

fn step(me: &mut Me<'_>, suits: impl Fn(&dyn GameStatus, Position) -> bool) -> bool {
    let (id, from) = (me.id(), me.position());
    let to = pick_neighbour(&mut **me, from, |game, to| {
        let is_open = to.col <= LAST_VILLAGE_COL && game.occupant(to).is_none();
        is_open && !is_high_ground(game, to) && suits(game, to)
    });
    to.is_some_and(|to| me.move_to(id, to))
}

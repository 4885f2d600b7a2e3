//! The ground of a battle.

use pvz_core::Position;

use super::Draft;
use crate::{
    ground::{GRAVESTONE, MUD, PAVING},
    runs::draws::{one, some},
};

const GRAVES: usize = 3;
const PUDDLES: usize = 3;

#[derive(Clone, Copy)]
struct Terrain {
    name: &'static str,
    lay: fn(&mut Draft<'_>),
}

const TERRAINS: [Terrain; 4] = [
    Terrain { name: "meadow", lay: |_| () },
    Terrain { name: "graveyard", lay: graveyard },
    Terrain { name: "courtyard", lay: courtyard },
    Terrain { name: "marsh", lay: marsh },
];

/// Lays a drawn terrain, and returns its name.
pub fn lay(draft: &mut Draft<'_>) -> &'static str {
    let index = draft.random.next_int(TERRAINS.len() as u32) as usize;
    let terrain = TERRAINS[index];
    draft.waves.scale(draft.brief.tuning().terrain_shares[index]);
    (terrain.lay)(draft);
    pave_by_house(draft);
    terrain.name
}

/// Lays the paving that the run's terms call for.
pub fn pave_by_house(draft: &mut Draft<'_>) {
    let columns = draft.brief.terms.paved_columns;
    if columns > 0 {
        let is_bare = |at| draft.setup.ground.iter().all(|it| it.at != at);
        draft.cover(
            &PAVING,
            Position::mask_of(Position::lawn(), |at| at.col < columns && is_bare(at)),
        );
    }
}

fn graveyard(draft: &mut Draft<'_>) {
    dig_graves(draft, GRAVES);
}

pub fn dig_graves(draft: &mut Draft<'_>, count: usize) {
    for row in some(0..Position::ROWS, count, draft.random) {
        let at = Position::new(one(&[4, 5, 6], draft.random), row);
        draft.cover(&GRAVESTONE, at.lawn_bit());
    }
}

fn courtyard(draft: &mut Draft<'_>) {
    let (shift, pattern) = (draft.row(), draft.row());
    let is_paved = |at: Position| match pattern {
        0 => (at.col + at.row + shift) % 2 == 0,
        1 => (at.col < 4) & ((at.row + shift) % 2 == 0),
        2 => at.col > 2 + (at.row + shift) % 2,
        _ => at.col < 2 || at.col == 3 + (at.row + shift) % Position::ROWS,
    };
    draft.cover(&PAVING, Position::mask_of(Position::lawn(), is_paved));
}

fn marsh(draft: &mut Draft<'_>) {
    for row in some(0..Position::ROWS, PUDDLES, draft.random) {
        let first = one(&[2, 3, 4, 5], draft.random);
        draft.cover(
            &MUD,
            Position::new(first, row).lawn_bit() | Position::new(first + 1, row).lawn_bit(),
        );
    }
}

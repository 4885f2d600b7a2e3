//! How a battle opens. Each opening presses the player from the first turn.

use pvz_core::{Kind, Position};

use super::Draft;
use crate::{
    battle::setup::Placement,
    capabilities::MAKES_SUN,
    plants::{CHOMPER, GARLIC, PEASHOOTER, SNOW_PEA, SPIKEWEED, SUNFLOWER, TORCHWOOD, WALL_NUT},
    runs::draws::{Few, one, some},
};

const RUINED_SUNFLOWERS: usize = 3;
const RUINED_PLANTS: usize = 5;
static RUINED: &[&Kind] =
    &[&PEASHOOTER, &PEASHOOTER, &SNOW_PEA, &TORCHWOOD, &WALL_NUT, &CHOMPER, &SPIKEWEED, &GARLIC];

pub struct Opening {
    pub name: &'static str,
    /// Its place in the tuning's table.
    index: usize,
    arrange: fn(&mut Draft<'_>),
}

pub static OPENINGS: [Opening; 3] = [
    Opening { name: "Ambush", index: 0, arrange: |_| () },
    Opening { name: "Night", index: 1, arrange: night },
    Opening { name: "Ruins", index: 2, arrange: ruins },
];

impl Opening {
    pub(super) fn lay(&self, draft: &mut Draft<'_>) {
        let tuning = &draft.brief.tuning().openings[self.index];
        draft.setup.coins = tuning.coins;
        draft.waves.scale(tuning.share);
        draft.waves.vanguard += tuning.vanguard;
        draft.waves.last_turn -= tuning.haste;
        (self.arrange)(draft);
    }
}

/// The purse is all that there is.
fn night(draft: &mut Draft<'_>) {
    draft.setup.sky = 0;
    draft.setup.packets.retain(|kind| !kind.can(&MAKES_SUN));
}

/// A worn garden in no good order. The row that most zombies take has only a sunflower.
fn ruins(draft: &mut Draft<'_>) {
    let rows = some(0..Position::ROWS, RUINED_SUNFLOWERS, draft.random);
    draft.waves.busy_row = Some(rows[0]);
    let pool = draft.brief.pool;
    for &row in &rows {
        if let Some(at) = draft.tile_for(&SUNFLOWER, 0..3, row) {
            draft.setup.lawn.push(Placement::new(pool.plant(&SUNFLOWER), at));
        }
    }
    let others: Few<i8> = (0..Position::ROWS).filter(|row| *row != rows[0]).collect();
    for kind in some(RUINED.iter().copied(), RUINED_PLANTS, draft.random) {
        let (kind, row) = (pool.plant(kind), one(&others, draft.random));
        if let Some(at) = draft.tile_for(kind, 0..5, row) {
            draft.setup.lawn.push(Placement { kind, at, endurance: kind.endurance().div_ceil(2) });
        }
    }
}

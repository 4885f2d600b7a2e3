//! A battle against a boss.

use pvz_core::{JavaRandom, Level, Position};

use super::{Brief, Draft, Site, Tuning, terrain, tuning::BossTuning};
use crate::{
    battle::setup::Placement,
    bosses::{Leader, with_endurance},
    plants::SUNFLOWER,
};

const COINS: u32 = 200;

/// How a boss's battle grows, so that a run's last is its hardest.
fn size(tuning: &Tuning, number: u32, level: Level) -> BossTuning {
    tuning.at(level).bosses[usize::from(number > 4)]
}

/// The endurance of the boss of battle `number`.
pub fn boss_endurance(tuning: &Tuning, leader: &'static Leader, number: u32, level: Level) -> u16 {
    let usual = leader.kind.endurance() + size(tuning, number, level).extra_endurance;
    usual * tuning.of(leader).endurance / 100
}

pub fn against(leader: &'static Leader, brief: Brief<'_>, random: &mut JavaRandom) -> Site {
    let (tuning, Brief { number, level, terms, .. }) = (brief.tuning(), brief);
    let (mut draft, size) = (Draft::new(brief, random), size(tuning, number, level));
    let (usual, endurance) = (leader.kind, boss_endurance(tuning, leader, number, level));
    // With less than its kind has, it would look wounded.
    let kind = if endurance < usual.endurance() { with_endurance(usual, endurance) } else { usual };
    let boss =
        Placement { kind, at: Position::new(Position::LAWN_COLS - 1, draft.row()), endurance };
    // A boss needs something to aim its first move at.
    let sunflower = Placement::new(brief.pool.plant(&SUNFLOWER), Position::new(1, draft.row()));
    draft.setup.lawn.extend([sunflower, boss]);
    if terms.boss_graves > 0 {
        terrain::dig_graves(&mut draft, terms.boss_graves);
    }
    terrain::pave_by_house(&mut draft);
    draft.setup.coins = COINS;
    draft.waves.last_turn = size.last_turn;
    draft.waves.vanguard += size.vanguard;
    draft.waves.scale(tuning.of(leader).following * size.share / 100);
    draft.finish(["The ", kind.name()].concat())
}

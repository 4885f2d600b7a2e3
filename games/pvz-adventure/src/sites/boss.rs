//! A battle against a boss.

use pvz_core::{JavaRandom, Level, Position};

use super::{Brief, Draft, Site};
use crate::{battle::setup::Placement, bosses::Leader, plants::SUNFLOWER};

const COINS: u32 = 200;

/// How a boss's battle grows, so that a run's last is its hardest.
struct Size {
    extra_endurance: u16,
    vanguard: usize,
    last_arrival: u32,
    /// The budget of its followers, as a percentage of what the boss has at its own size.
    share: u32,
}

fn size(number: u32, level: Level) -> Size {
    match (number, level) {
        (..=4, _) => Size { extra_endurance: 0, vanguard: 1, last_arrival: 8, share: 75 },
        (_, Level::Easy) => Size { extra_endurance: 20, vanguard: 2, last_arrival: 8, share: 110 },
        _ => Size { extra_endurance: 50, vanguard: 4, last_arrival: 10, share: 195 },
    }
}

/// The endurance of the boss of battle `number`.
pub fn boss_endurance(leader: &Leader, number: u32, level: Level) -> u16 {
    leader.kind.endurance() + size(number, level).extra_endurance
}

pub fn against(leader: &Leader, brief: Brief<'_>, random: &mut JavaRandom) -> Site {
    let (mut draft, size) = (Draft::new(brief, random), size(brief.number, brief.level));
    let (kind, at) = (leader.kind, Position::new(Position::LAWN_COLS - 1, draft.row()));
    let boss = Placement { kind, at, endurance: boss_endurance(leader, brief.number, brief.level) };
    // A boss needs something to aim its first move at.
    let sunflower = Placement::new(brief.pool.plant(&SUNFLOWER), Position::new(1, draft.row()));
    draft.setup.lawn.extend([sunflower, boss]);
    draft.setup.coins = COINS;
    draft.waves.last_turn = size.last_arrival;
    draft.waves.vanguard += size.vanguard;
    draft.waves.scale(leader.following * size.share / 100);
    draft.finish(format!("The {kind}"))
}

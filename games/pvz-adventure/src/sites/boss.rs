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

fn size(brief: Brief<'_>) -> Size {
    match (brief.number, brief.level) {
        (..=4, _) => Size { extra_endurance: 0, vanguard: 1, last_arrival: 8, share: 75 },
        (_, Level::Easy) => Size { extra_endurance: 20, vanguard: 2, last_arrival: 8, share: 110 },
        _ => Size { extra_endurance: 50, vanguard: 4, last_arrival: 10, share: 195 },
    }
}

pub fn against(leader: &Leader, brief: Brief<'_>, random: &mut JavaRandom) -> Site {
    let (mut draft, size) = (Draft::new(brief, random), size(brief));
    let (kind, at) = (leader.kind, Position::new(Position::LAWN_COLS - 1, draft.row()));
    let boss = Placement { kind, at, endurance: kind.endurance() + size.extra_endurance };
    // A boss needs something to aim its first move at.
    let sunflower = Placement::new(brief.pool.plant(&SUNFLOWER), Position::new(1, draft.row()));
    draft.setup.lawn.extend([sunflower, boss]);
    draft.setup.coins = COINS;
    draft.waves.last_turn = size.last_arrival;
    draft.waves.vanguard += size.vanguard;
    draft.waves.scale(leader.following * size.share / 100);
    draft.finish(format!("The {kind}"))
}

//! A battle against a boss.

use pvz_core::{JavaRandom, Position};

use super::{Brief, Draft, Site};
use crate::{battle::setup::Placement, bosses::Leader, plants::SUNFLOWER};

const COINS: u32 = 200;
const LAST_ARRIVAL: u32 = 8;
/// Its following grows faster than other battles, so that a run's last is its hardest.
const SHARE: u32 = 45;
const SHARE_A_BATTLE: u32 = 9;
const VANGUARD: usize = 3;
/// What it gains for each battle of the run after the fourth.
const ENDURANCE_A_BATTLE: u16 = 5;

pub fn against(leader: &Leader, brief: Brief<'_>, random: &mut JavaRandom) -> Site {
    let mut draft = Draft::new(brief, random);
    let (kind, row) = (leader.kind, draft.row());
    let endurance = kind.endurance() + ENDURANCE_A_BATTLE * brief.number.saturating_sub(4) as u16;
    let at = Position::new(Position::LAWN_COLS - 1, row);
    // A boss needs something to aim its first move at.
    let sunflower = Placement::new(&SUNFLOWER, Position::new(1, draft.row()));
    draft.setup.lawn.extend([sunflower, Placement { kind, at, endurance }]);
    draft.setup.coins = COINS;
    (draft.waves.last_turn, draft.waves.vanguard) = (LAST_ARRIVAL, VANGUARD);
    draft.waves.scale(leader.following);
    draft.waves.scale(SHARE + SHARE_A_BATTLE * brief.number);
    draft.finish(format!("The {kind}"))
}

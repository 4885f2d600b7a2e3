//! Where and when a battle's zombies come.

use pvz_core::Position;
use smallvec::SmallVec;

use super::{
    Brief, Draft,
    army::{self, is_light},
    cycles_to_house,
};
use crate::{
    battle::{
        schedule::{Due, Schedule},
        setup::Placement,
    },
    capabilities::GRAVE,
    runs::draws::{Few, one, some},
    turn::TURN_CYCLES,
    zombies::Recruit,
};

/// Only light kinds start on the lawn, up to this battle.
const LAST_LIGHT_VANGUARD: u32 = 4;

type Dues = SmallVec<[Due; 32]>;

/// What is to be sent, before it is drawn.
pub struct Waves {
    /// The threat in all.
    pub budget: u32,
    pub last_turn: u32,
    /// How many are on the lawn at the start.
    pub vanguard: usize,
    /// A row that gets twice its share.
    pub busy_row: Option<i8>,
}

impl Waves {
    pub fn new(brief: Brief<'_>) -> Self {
        let (tuning, index) = (brief.tuning(), brief.index());
        let level = tuning.at(brief.level);
        let mut waves = Self {
            budget: level.budget[index],
            last_turn: tuning.last_turn[index],
            vanguard: level.vanguard[index],
            busy_row: None,
        };
        if brief.is_harder {
            waves.scale(tuning.harder_share);
        }
        waves
    }

    pub fn scale(&mut self, percentage: u32) {
        self.budget = self.budget * percentage / 100;
    }
}

/// Deals rows as from a pack, so that none is left out for long.
#[derive(Default)]
struct Rows(Few<i8>);

impl Rows {
    fn deal(&mut self, draft: &mut Draft<'_>) -> i8 {
        if self.0.is_empty() {
            let pack = (0..Position::ROWS).chain(draft.waves.busy_row).chain([draft.row()]);
            self.0 = some(pack, usize::MAX, draft.random);
        }
        self.0.pop().unwrap_or(0)
    }
}

pub fn send(draft: &mut Draft<'_>) {
    let (tuning, index) = (draft.brief.tuning(), draft.brief.index());
    if army::is_slow_to_arm(draft.brief) {
        let share = tuning.slow_hand_share[index];
        draft.waves.scale(share);
        draft.waves.vanguard = draft.waves.vanguard * share as usize / 100;
    }
    let (mut army, mut rows) = (army::raise(draft), Rows::default());
    for _ in 0..draft.waves.vanguard {
        let (row, cols) = (rows.deal(draft), tuning.nearest[index]..Position::LAWN_COLS);
        if let Some(first) =
            army.iter().position(|it| is_light(it) || draft.brief.number > LAST_LIGHT_VANGUARD)
            && let Some(at) = draft.tile_for(army[first].kind, cols, row)
        {
            draft.setup.lawn.push(Placement::new(army.remove(first).kind, at));
        }
    }
    let (total, mut dues) = (army.len() as u32, Dues::new());
    for squad in army.chunks_mut(tuning.squad[index]) {
        // The toughest shields the rest.
        squad.sort_by_key(|it| std::cmp::Reverse(it.kind.endurance()));
        let (turn, row) = (1 + dues.len() as u32 * draft.waves.last_turn / total, rows.deal(draft));
        dues.extend(squad.iter().map(|recruit| due(draft, turn, row, recruit)));
    }
    if let Some(dawn) = draft.setup.hold.filter(|_| !tuning.hold.has_latecomers) {
        bring_in_before(dawn, &mut dues);
    }
    draft.setup.schedule = Schedule::new(&mut dues);
}

/// Half of the light rise from the row's grave, if it has one.
fn due(draft: &mut Draft<'_>, turn: u32, row: i8, recruit: &Recruit) -> Due {
    let rises = is_light(recruit) && one(&[true, false], draft.random);
    let grave = draft.setup.ground.iter().find(|it| it.at.row == row && it.kind.can(&GRAVE));
    let grave = grave.filter(|it| rises && draft.is_fair(recruit.kind, it.at));
    Due { col: grave.map(|it| it.at.col), ..Due::new(turn, row, recruit.kind) }
}

/// Brings each zombie forward as far as it needs to reach the house by the end of turn `dawn`, and
/// leaves out any that would still be too late, for the queue at its gate.
fn bring_in_before(dawn: u32, dues: &mut Dues) {
    let last_entry = |due: &Due| {
        let walk = cycles_to_house(due.kind, due.col.unwrap_or(Position::LAWN_COLS));
        (dawn * TURN_CYCLES).checked_sub(walk + 1)
    };
    for due in dues.iter_mut() {
        due.turn = due.turn.min(1 + last_entry(due).unwrap_or(0) / TURN_CYCLES);
    }
    dues.sort_by_key(|due| due.turn);
    let mut gates_free_at = [0; Position::ROWS as usize];
    dues.retain(|due| {
        let free_at = &mut gates_free_at[due.row as usize];
        let entry = ((due.turn - 1) * TURN_CYCLES).max(*free_at);
        let is_in_time = last_entry(due).is_some_and(|last| entry <= last);
        if is_in_time {
            // It stands still in the cycle in which it enters.
            *free_at = entry + 1 + u32::from(due.kind.pace());
        }
        is_in_time
    });
}

//! Which zombies a battle sends, where and when.

use pvz_core::{Kind, Level, Position};

use super::{Brief, Draft};
use crate::{
    battle::{
        schedule::{Due, Schedule},
        setup::Placement,
    },
    capabilities::{FLYING, FUSED, GRAVE},
    harm::can_harm,
    runs::draws::{one, some},
    turn::TURN_CYCLES,
    zombies::{Recruit, ZOMBIE},
};

/// The budget of a harder battle, as a percentage of the usual one.
const HARDER_SHARE: u32 = 135;
/// How far a kind's threat holds it back in the order of arrival, against a draw of up to 100.
const HOLDING_BACK: u32 = 3;
/// No kind with more threat than this rises from a grave, or starts on the lawn up to this battle.
const LIGHT: u32 = 10;
const LAST_LIGHT_VANGUARD: u32 = 4;

/// What is to be sent, before it is drawn.
pub struct Waves {
    /// The threat in all.
    budget: u32,
    pub last_turn: u32,
    /// How many are on the lawn at the start.
    pub vanguard: usize,
    /// A row that gets twice its share.
    pub busy_row: Option<i8>,
}

impl Waves {
    pub fn new(brief: Brief<'_>) -> Self {
        // More zombies only make longer queues at the gates. More on the lawn make a harder battle.
        let (first, growth, forward) = match brief.level {
            Level::Easy => (44, 14, 25),
            Level::Hard => (70, 50, 80),
            _ => (68, 66, 110),
        };
        let budget = first + growth * (brief.number - 1);
        let last_turn = 4 + brief.number / 5;
        let vanguard = (brief.number * forward / 100) as usize;
        let mut waves = Self { budget, last_turn, vanguard, busy_row: None };
        if brief.is_harder {
            waves.scale(HARDER_SHARE);
        }
        waves
    }

    pub fn scale(&mut self, percentage: u32) {
        self.budget = self.budget * percentage / 100;
    }
}

pub fn send(draft: &mut Draft<'_>) {
    let mut army = army(draft);
    let mut rows = Vec::new();
    let mut next_row = |draft: &mut Draft<'_>| {
        // Rows are dealt as from a pack, so that none is left out for long.
        if rows.is_empty() {
            let pack = (0..Position::ROWS).chain(draft.waves.busy_row).chain([draft.row()]);
            rows = some(pack, usize::MAX, draft.random);
        }
        rows.pop().unwrap_or(0)
    };
    for _ in 0..draft.waves.vanguard {
        let row = next_row(draft);
        if let Some(index) =
            army.iter().position(|it| is_light(it) || draft.brief.number > LAST_LIGHT_VANGUARD)
            && let Some(at) = draft.tile_for(army[index].kind, 5..Position::LAWN_COLS, row)
        {
            draft.setup.lawn.push(Placement::new(army.remove(index).kind, at));
        }
    }
    let (total, turns) = (army.len() as u32, draft.waves.last_turn);
    let due = |(index, recruit): (u32, Recruit)| {
        let (turn, row) = (1 + index * turns / total, next_row(draft));
        let rises = is_light(&recruit) && one(&[true, false], draft.random);
        Due { col: grave_in(draft, row).filter(|_| rises), ..Due::new(turn, row, recruit.kind) }
    };
    let schedule = Schedule::new((0..).zip(army).map(due).collect());
    draft.setup.schedule = schedule;
}

fn is_light(recruit: &Recruit) -> bool {
    recruit.threat <= LIGHT && !recruit.kind.can(&FLYING)
}

fn is_slow(kind: &Kind) -> bool {
    u32::from(kind.pace()) >= TURN_CYCLES
}

/// A bomb rests for so long that it is no answer to a kind that keeps coming.
fn lasting(hand: &[&'static Kind]) -> Vec<&'static Kind> {
    hand.iter().copied().filter(|it| !it.can(&FUSED)).collect()
}

fn grave_in(draft: &Draft<'_>, row: i8) -> Option<i8> {
    let mut graves = draft.setup.ground.iter().filter(|it| it.kind.can(&GRAVE));
    graves.find(|it| it.at.row == row).map(|it| it.at.col)
}

/// As many of each kind as of the next, but a third as many of the slow, who would only queue at
/// the gates, and of those whom no lasting plant in hand harms. The heavy tend to come last.
fn army(draft: &mut Draft<'_>) -> Vec<Recruit> {
    let (kinds, mut left) = (kinds(draft), draft.waves.budget);
    let is_paid_for = |recruit: &Recruit| {
        let is_due = 2 * left >= recruit.threat;
        left = left.saturating_sub(recruit.threat);
        is_due
    };
    let lasting = lasting(draft.brief.hand);
    let common: Vec<&Recruit> = kinds
        .iter()
        .filter(|it| *it.kind == ZOMBIE || !is_slow(it.kind) && can_harm(&lasting, it.kind))
        .collect();
    let rounds = kinds.iter().chain(common.iter().chain(&common).copied()).copied();
    let army: Vec<Recruit> = rounds.cycle().take_while(is_paid_for).collect();
    let place = |it: Recruit| (draft.random.next_int(100) + HOLDING_BACK * it.threat, it);
    let mut placed: Vec<(u32, Recruit)> = army.into_iter().map(place).collect();
    placed.sort_by_key(|(place, _)| *place);
    placed.into_iter().map(|(_, recruit)| recruit).collect()
}

/// The common zombie, and from one to three others. Once there are heavy kinds, one is among them.
fn kinds(draft: &mut Draft<'_>) -> Vec<Recruit> {
    let Brief { pool, number, is_harder, hand, .. } = draft.brief;
    let lasting = lasting(hand);
    // Its row would wait at the gate until the time was up.
    let is_too_slow = |kind: &Kind| draft.setup.hold.is_some() && is_slow(kind);
    let may_come =
        |kind: &'static Kind| (is_harder || can_harm(&lasting, kind)) && !is_too_slow(kind);
    let (mut kinds, others): (Vec<Recruit>, Vec<Recruit>) =
        pool.recruits.iter().partition(|it| *it.kind == ZOMBIE);
    let others = others.into_iter().filter(|it| it.debut <= number && may_come(it.kind));
    let mut others = some(others, usize::MAX, draft.random);
    if let Some(heavy) = others.iter().position(|it| !is_light(it)).filter(|_| number > 2) {
        others.swap(0, heavy);
    }
    kinds.extend(others.into_iter().take([1, 2, 2, 2, 3][number.min(5) as usize - 1]));
    kinds
}

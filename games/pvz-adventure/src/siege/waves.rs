//! What each battle of a siege sends. Given its kinds, only their order and rows are secret.

use pvz_core::{JavaRandom, Kind, Level, Position, Rules};

use super::ROSTER;
use crate::{
    battle::schedule::{Due, Schedule},
    runs::draws::shuffle,
    zombies::{Recruit, ZOMBIE},
};

/// For each battle: the kinds that it sends besides the common zombie, and the turn of its last arrival.
const SHAPES: [(usize, u32); super::BATTLES as usize] =
    [(1, 6), (2, 7), (2, 8), (3, 8), (3, 9), (4, 10)];
const FIRST_TURN: u32 = 2;
/// How far a kind's threat holds it back in the order of arrival, against a draw of up to 100.
const HOLDING_BACK: u32 = 3;

/// The threat that a battle sends in all.
fn budget(level: Level, battle: u32) -> u32 {
    let (first, growth) = match level {
        Level::Easy => (52, 20),
        Level::Hard => (85, 36),
        _ => (118, 70),
    };
    first + growth * (battle - 1)
}

/// The kinds that a battle sends.
pub fn enemies(rules: &Rules, battle: u32, random: &mut JavaRandom) -> Vec<Recruit> {
    let recruits = rules.zombies().kinds().iter().map(|kind| ROSTER.recruit(kind));
    let (mut enemies, mut others): (Vec<Recruit>, Vec<Recruit>) =
        recruits.filter(|it| it.debut <= battle).partition(|it| *it.kind == ZOMBIE);
    shuffle(&mut others, random);
    enemies.extend(others.into_iter().take(SHAPES[battle as usize - 1].0));
    enemies.sort_by_key(|recruit| recruit.threat);
    enemies
}

/// Each kind gets an equal share of the budget, and the waves grow from turn to turn.
pub fn schedule(
    level: Level,
    battle: u32,
    enemies: &[Recruit],
    random: &mut JavaRandom,
) -> Schedule {
    let share = budget(level, battle) / enemies.len() as u32;
    let kinds = enemies.iter().flat_map(|it| {
        std::iter::repeat_n(it.kind, ((share + it.threat / 2) / it.threat).max(1) as usize)
    });
    let (total, span) =
        (kinds.clone().count() as u32, SHAPES[battle as usize - 1].1 - FIRST_TURN + 1);
    // The waves stand as 3 to 5 to 7 and so on, so the first `waves` of them hold this much.
    let weight = |waves: u32| waves * (waves + 2);
    let turn = |index: u32| {
        FIRST_TURN
            + (1..span).filter(|waves| weight(*waves) * total <= index * weight(span)).count()
                as u32
    };
    let mut all: Vec<Due> =
        (0..).zip(kinds).map(|(index, kind)| Due::new(turn(index), 0, kind)).collect();
    deal(&mut all, random);
    Schedule::new(&mut all)
}

/// Deals the kinds out afresh over their turns, and draws their rows. How they lay before has no bearing.
pub fn deal(arrivals: &mut [Due], random: &mut JavaRandom) {
    let mut kinds: Vec<&'static Kind> = arrivals.iter().map(|due| due.kind).collect();
    kinds.sort_by_key(|kind| kind.name());
    let mut drawn: Vec<(u32, &'static Kind)> = kinds
        .into_iter()
        .map(|kind| (random.next_int(100) + HOLDING_BACK * ROSTER.recruit(kind).threat, kind))
        .collect();
    drawn.sort_by_key(|(place, _)| *place);
    arrivals.sort_by_key(|due| due.turn);
    for (due, (_, kind)) in arrivals.iter_mut().zip(drawn) {
        (due.kind, due.row) = (kind, random.next_int(Position::ROWS as u32) as i8);
    }
}

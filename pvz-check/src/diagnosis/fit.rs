//! Which slips a program has.

use std::cmp::Reverse;

use super::{
    Trial,
    merit::{GAMES_FOR_A_FLUKE, MAX_SLIPS, improved, merit},
};
use crate::model::{Point, Slip, Slips};

/// A figure's value is named only if the model then holds for this many turns more, or to the end.
const TURNS_FOR_A_FIGURE: usize = 8;
/// Small gains are followed on this many games, if at least a quarter as many are wrong.
const GAMES_TO_EXPLORE: usize = 32;
/// What is found that way may be luck, so it needs more than one game to speak for it.
const MERIT_AFTER_EXPLORING: usize = 2;

/// The slips that best predict the trials. The games that a program passed count too: they speak
/// against any slip that would have shown in them.
pub(crate) fn fit(start: Slips, trials: &[Trial<'_>]) -> Slips {
    let mut slips = improved(start, trials);
    let wrong = trials.iter().filter(|it| it.agreement(slips).in_step < it.found.len()).count();
    if wrong >= (GAMES_TO_EXPLORE / 4).max(trials.len() / 2) {
        // A wrong figure may have stood in for slips that were hidden.
        let known = figures(slips, start).fold(slips, |slips, it| slips.taking(it, start));
        let guess = explored(known, &trials[..trials.len().min(GAMES_TO_EXPLORE)]);
        let other = improved(sifted(guess, known, trials), trials);
        if turns_in_step(other, trials) > turns_in_step(slips, trials) {
            slips = other;
        }
    }
    figures(slips, start).fold(slips, |slips, figure| {
        let without = slips.taking(figure, start);
        let bears_out = |trial: &Trial<'_>| {
            trial.agreement(slips).outlasts(trial.agreement(without), TURNS_FOR_A_FIGURE)
        };
        if trials.iter().any(bears_out) { slips } else { without }
    })
}

/// Slips that hide one another each gain only a turn or two, and so explain no game. This follows
/// such small gains. What it finds is yet to be tested.
fn explored(mut slips: Slips, trials: &[Trial<'_>]) -> Slips {
    let turns = |slips| turns_in_step(slips, trials);
    for _ in 0..MAX_SLIPS {
        let switches = Slip::ALL.iter().map(|slip| slips.toggled(*slip));
        // Acting first takes an update from each new object, which programs make up for in a figure.
        let made_up_for = slips.toggled(Slip::ActBeforeArrival).with_other_figures();
        let guesses = switches.chain(slips.with_other_figures()).chain(made_up_for);
        match guesses.min_by_key(|guess| Reverse(turns(*guess))) {
            Some(better) if turns(better) > turns(slips) + 1 => slips = better,
            _ => break,
        }
    }
    slips
}

/// Takes back each change from `known` that the games do not speak for, given the other changes.
fn sifted(mut slips: Slips, known: Slips, trials: &[Trial<'_>]) -> Slips {
    let least = MERIT_AFTER_EXPLORING + trials.len() / GAMES_FOR_A_FLUKE;
    loop {
        let mut with_fewer = slips.apart_from(known).map(move |point| slips.taking(point, known));
        match with_fewer.find(|fewer| merit(slips, *fewer, trials) < least) {
            Some(fewer) => slips = fewer,
            None => return slips,
        }
    }
}

/// The figures in which the two differ.
fn figures(slips: Slips, other: Slips) -> impl Iterator<Item = Point> {
    slips.apart_from(other).filter(|point| matches!(point, Point::Figure(_)))
}

fn turns_in_step(slips: Slips, trials: &[Trial<'_>]) -> usize {
    trials.iter().map(|trial| trial.agreement(slips).in_step).sum()
}

//! Weighing one change to the model against all the games of a program.

use std::num::NonZeroUsize;

use super::{Agreement, Trial};
use crate::model::{Slip, Slips, Switches};

pub(super) const MAX_SLIPS: usize = 20;
/// How many explained games it takes to outweigh one that a slip makes worse, which can happen
/// where another fault hides it. That is far less likely in a game with nothing wrong.
const WEIGHT_OF_A_WRONG_GAME: usize = 4;
const WEIGHT_OF_A_RIGHT_GAME: usize = 20;
/// Among this many games that go astray, some slip may explain one by luck.
pub(super) const GAMES_FOR_A_FLUKE: usize = 50;
/// There are hundreds of wrong figures, so each is first tried on this many failed games.
const SAMPLE: usize = 8;
/// One of so many fits a game by luck, so it must explain this many, or else all of one.
const GAMES_FOR_A_FIGURE: usize = 3;

/// A trial, and how the best guess so far does in it.
struct Standing<'a> {
    trial: Trial<'a>,
    agreement: Agreement,
    consulted: Switches,
}

/// Changes `slips`, one at a time, for as long as each change explains some games.
pub(super) fn improved(mut slips: Slips, trials: &[Trial<'_>]) -> Slips {
    for _ in 0..MAX_SLIPS {
        let standings: Vec<_> = trials.iter().map(|trial| Standing::new(*trial, slips)).collect();
        let failed: Vec<_> = standings.iter().filter(|it| !it.agreement.is_whole()).collect();
        let astray = failed.iter().filter(|it| it.agreement.in_step < it.trial.found.len()).count();
        let switch = best(Slip::ALL.iter().filter_map(|slip| {
            let touched = standings.iter().filter(|it| it.consulted.has(*slip));
            weighed(slips.toggled(*slip), touched)
        }));
        let leaves_some = switch.map_or(0, |(merit, _)| merit.get()) < failed.len();
        let figures = leaves_some.then(|| likely_figures(slips, &failed)).into_iter().flatten();
        let figures = figures.filter_map(|guess| weighed(guess, standings.iter()));
        match best(switch.into_iter().chain(figures)) {
            Some((merit, better)) if merit.get() > astray / GAMES_FOR_A_FLUKE => slips = better,
            _ => break,
        }
    }
    slips
}

/// How much more the trials speak for `guess` than for `old`.
pub(super) fn merit(guess: Slips, old: Slips, trials: &[Trial<'_>]) -> usize {
    let standings: Vec<_> = trials.iter().map(|trial| Standing::new(*trial, old)).collect();
    weighed(guess, standings.iter()).map_or(0, |(merit, _)| merit.get())
}

impl<'a> Standing<'a> {
    fn new(trial: Trial<'a>, slips: Slips) -> Self {
        let mut play = trial.model_case.play(slips);
        let agreement = Agreement::of(&mut play, trial.found);
        Self { trial, agreement, consulted: play.consulted() }
    }

    fn is_explained_by(&self, guess: Slips) -> bool {
        !self.agreement.is_whole() && self.trial.agreement(guess).explains(self.agreement)
    }

    fn weight_against(&self, guess: Slips) -> usize {
        match self.trial.agreement(guess).falls_behind(self.agreement) {
            None => 0,
            Some(_) if self.agreement.is_whole() => WEIGHT_OF_A_RIGHT_GAME,
            Some(_) => WEIGHT_OF_A_WRONG_GAME,
        }
    }
}

/// A guess with its merit, if more speaks for it than against.
fn weighed<'a>(
    guess: Slips,
    mut standings: impl Iterator<Item = &'a Standing<'a>> + Clone,
) -> Option<(NonZeroUsize, Slips)> {
    let explained = standings.clone().filter(|it| it.is_explained_by(guess)).count();
    let merit = standings.try_fold(NonZeroUsize::new(explained)?, |merit, it| {
        NonZeroUsize::new(merit.get().saturating_sub(it.weight_against(guess)))
    });
    Some((merit?, guess))
}

/// The first of those with the most merit.
fn best(guesses: impl Iterator<Item = (NonZeroUsize, Slips)>) -> Option<(NonZeroUsize, Slips)> {
    guesses.reduce(|best, next| if next.0 > best.0 { next } else { best })
}

fn likely_figures(slips: Slips, failed: &[&Standing<'_>]) -> Vec<Slips> {
    let mut sample = failed.to_vec();
    sample.sort_by_key(|it| it.agreement.holds_for());
    let sample: Vec<_> = sample.iter().step_by(failed.len().div_ceil(SAMPLE)).collect();
    let is_likely = |guess: &Slips| {
        let explained = || failed.iter().filter(|it| it.is_explained_by(*guess));
        sample.iter().any(|it| it.is_explained_by(*guess))
            && (explained().nth(GAMES_FOR_A_FIGURE - 1).is_some()
                || explained().any(|it| it.trial.agreement(*guess).is_whole()))
    };
    slips.with_other_figures().filter(is_likely).collect()
}

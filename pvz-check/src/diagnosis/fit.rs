//! Which slips a program has, by testing each on all its games.

use std::num::NonZeroUsize;

use super::{Agreement, Trial};
use crate::model::{Figure, Point, Slip, Slips, Switches};

const MAX_SLIPS: usize = 20;
/// How many explained games it takes to outweigh one that a slip makes worse, which can happen
/// where another fault hides it. That is far less likely in a game with nothing wrong.
const WEIGHT_OF_A_WRONG_GAME: usize = 4;
const WEIGHT_OF_A_RIGHT_GAME: usize = 20;
/// There are hundreds of wrong figures, so each is first tried on this many failed games.
const SAMPLE: usize = 8;
/// One of so many fits a game by luck, so it must explain this many, or else all of one.
const GAMES_FOR_A_FIGURE: usize = 3;
/// Its value is named only if the model then holds for this many turns more, or to the end.
const TURNS_FOR_A_FIGURE: usize = 8;

/// A trial, and how the best guess so far does in it.
struct Standing<'a> {
    trial: Trial<'a>,
    agreement: Agreement,
    consulted: Switches,
}

/// Changes `slips`, one at a time, for as long as that predicts the trials better. The games that
/// a program passed count too: they speak against any slip that would have shown in them.
pub(crate) fn fit(start: Slips, trials: &[Trial<'_>]) -> Slips {
    let mut slips = start;
    for _ in 0..MAX_SLIPS {
        let standings: Vec<_> = trials.iter().map(|trial| Standing::new(*trial, slips)).collect();
        let failed: Vec<_> = standings.iter().filter(|it| !it.agreement.is_whole()).collect();
        let switch = best(Slip::ALL.iter().filter_map(|slip| {
            let touched = standings.iter().filter(|it| it.consulted.has(*slip));
            weighed(slips.toggled(*slip), touched)
        }));
        let leaves_some = switch.map_or(0, |(merit, _)| merit.get()) < failed.len();
        let figures = leaves_some.then(|| likely_figures(slips, &failed)).into_iter().flatten();
        let figures = figures.filter_map(|guess| weighed(guess, standings.iter()));
        match best(switch.into_iter().chain(figures)) {
            Some((_, better)) => slips = better,
            None => break,
        }
    }
    let figures = slips.apart_from(start).filter(|point| matches!(point, Point::Figure(_)));
    figures.fold(slips, |slips, figure| {
        let without = slips.taking(figure, start);
        let bears_out = |trial: &Trial<'_>| {
            trial.agreement(slips).outlasts(trial.agreement(without), TURNS_FOR_A_FIGURE)
        };
        if trials.iter().any(bears_out) { slips } else { without }
    })
}

impl<'a> Standing<'a> {
    fn new(trial: Trial<'a>, slips: Slips) -> Self {
        let mut play = trial.script.play(slips);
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
    let guesses = Figure::ALL.iter().flat_map(|figure| {
        figure.tried().iter().map(move |value| slips.with_figure(*figure, *value))
    });
    guesses.filter(is_likely).collect()
}

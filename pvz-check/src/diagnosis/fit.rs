//! Which slips a program has, by testing each on all its games.

use std::{borrow::Borrow, num::NonZeroUsize};

use crate::{
    model::{Script, Slip, Slips},
    transcript::{COUNTERS, Sight},
};

const MAX_SLIPS: usize = 12;
/// How many explained games it takes to outweigh one that a slip makes worse, which can happen
/// where another fault hides it. That is far less likely in a game with nothing wrong.
const WEIGHT_OF_A_WRONG_GAME: usize = 4;
const WEIGHT_OF_A_RIGHT_GAME: usize = 20;
/// How many more turns a slip must get right to explain a game, unless the game ends first.
const TELLING_TURNS: usize = 3;

/// For how many turns a prediction holds: as a whole, and for each counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Agreement {
    pub in_step: usize,
    pub counters: [usize; COUNTERS.len()],
    turns: usize,
}

impl Agreement {
    pub fn of(predicted: impl IntoIterator<Item = impl Borrow<Sight>>, found: &[Sight]) -> Self {
        let turns = found.len();
        let (mut in_step, mut counters) = (turns, [turns; COUNTERS.len()]);
        for (turn, (predicted, found)) in predicted.into_iter().zip(found).enumerate() {
            if !predicted.borrow().is_in_step(found) {
                in_step = turn;
                break;
            }
            for (index, until) in counters.iter_mut().enumerate() {
                if predicted.borrow().board.disputes(&found.board, index) {
                    *until = turn.min(*until);
                }
            }
        }
        Self { in_step, counters: counters.map(|until| until.min(in_step)), turns }
    }

    pub fn is_whole(self) -> bool {
        self.counters.iter().all(|until| *until == self.turns)
    }

    /// The first turn in which this fails at something that `other` gets right.
    pub fn falls_behind(self, other: Self) -> Option<usize> {
        self.beside(other).filter(|(own, others)| own < others).map(|(own, _)| own).min()
    }

    fn explains(self, old: Self) -> bool {
        let tells = |(new, old)| new > old && (new == self.turns || new >= old + TELLING_TURNS);
        self.falls_behind(old).is_none() && self.beside(old).any(tells)
    }

    fn beside(self, other: Self) -> impl Iterator<Item = (usize, usize)> {
        self.counters.into_iter().zip(other.counters).chain([(self.in_step, other.in_step)])
    }
}

/// A game, and what a program showed of it.
#[derive(Clone, Copy)]
pub(crate) struct Trial<'a> {
    pub script: &'a Script,
    pub found: &'a [Sight],
}

impl Trial<'_> {
    pub fn agreement(&self, slips: Slips) -> Agreement {
        Agreement::of(self.script.play(slips), self.found)
    }
}

/// Changes `slips`, one at a time, for as long as that predicts the trials better. The games that
/// a program passed count too: they speak against any slip that would have shown in them.
pub(crate) fn fit(mut slips: Slips, trials: &[Trial<'_>]) -> Slips {
    for _ in 0..MAX_SLIPS {
        let known: Vec<_> = trials.iter().map(|trial| (trial, trial.agreement(slips))).collect();
        let merit = |guess: Slips| {
            let open = known.iter().filter(|(_, old)| !old.is_whole());
            let explained = open.filter(|(it, old)| it.agreement(guess).explains(*old)).count();
            known.iter().try_fold(NonZeroUsize::new(explained)?, |merit, (it, old)| {
                let weight = match it.agreement(guess).falls_behind(*old) {
                    None => 0,
                    Some(_) if old.is_whole() => WEIGHT_OF_A_RIGHT_GAME,
                    Some(_) => WEIGHT_OF_A_WRONG_GAME,
                };
                NonZeroUsize::new(merit.get().saturating_sub(weight))
            })
        };
        let guesses = Slip::ALL.iter().rev().map(|slip| slips.toggled(*slip));
        match guesses.filter_map(|it| Some((merit(it)?, it))).max_by_key(|(merit, _)| *merit) {
            Some((_, better)) => slips = better,
            None => break,
        }
    }
    slips
}

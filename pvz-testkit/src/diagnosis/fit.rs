//! Which slips a program has, by testing each on all its games.

use std::borrow::Borrow;

use crate::{
    model::{Script, Slip, Slips},
    transcript::{COUNTERS, Sight},
};

const MAX_SLIPS: usize = 12;
/// A slip must explain more than this many games for each that it makes worse. Some are allowed,
/// since a fault that is not known yet can hide it.
const GAMES_FOR_EACH_AGAINST: usize = 4;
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
            let tolerated = explained.checked_sub(1)? / GAMES_FOR_EACH_AGAINST;
            let worse = known.iter().filter_map(|(it, old)| it.agreement(guess).falls_behind(*old));
            let against = worse.take(tolerated + 1).count();
            (against <= tolerated).then(|| explained - against * GAMES_FOR_EACH_AGAINST)
        };
        let guesses = Slip::ALL.iter().rev().map(|slip| slips.toggled(*slip));
        match guesses.filter_map(|it| Some((merit(it)?, it))).max_by_key(|(merit, _)| *merit) {
            Some((_, better)) => slips = better,
            None => break,
        }
    }
    slips
}

use std::borrow::Borrow;

use crate::{
    model::{ModelCase, Slips},
    transcript::{Board, COUNTERS, Reply, Sight},
};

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
            let predicted = predicted.borrow();
            for (index, until) in counters.iter_mut().enumerate() {
                if predicted.board.disputes(&found.board, index) {
                    *until = turn.min(*until);
                }
            }
            // A cycle can pass without a change on the board.
            let plays_on =
                matches!(predicted.reply, Reply::Refusal(_)) && counters[Board::CYCLES] == turn;
            if plays_on || !predicted.is_in_step(found) {
                in_step = turn;
                break;
            }
        }
        Self { in_step, counters: counters.map(|until| until.min(in_step)), turns }
    }

    /// The first turn in which anything is wrong, or else the number of turns.
    pub fn holds_for(self) -> usize {
        self.counters.into_iter().fold(self.in_step, usize::min)
    }

    pub fn is_whole(self) -> bool {
        self.holds_for() == self.turns
    }

    /// The first turn in which this fails at something that `other` gets right.
    pub fn falls_behind(self, other: Self) -> Option<usize> {
        self.beside(other).filter(|(own, others)| own < others).map(|(own, _)| own).min()
    }

    pub fn explains(self, old: Self) -> bool {
        self.outlasts(old, TELLING_TURNS)
    }

    /// Whether it is nowhere worse than `old`, and holds in something for `turns` more or to the end.
    pub fn outlasts(self, old: Self, turns: usize) -> bool {
        let tells = |(new, old)| new > old && (new == self.turns || new >= old + turns);
        self.falls_behind(old).is_none() && self.beside(old).any(tells)
    }

    fn beside(self, other: Self) -> impl Iterator<Item = (usize, usize)> {
        self.counters.into_iter().zip(other.counters).chain([(self.in_step, other.in_step)])
    }
}

/// A game, and what a program showed of it.
#[derive(Clone, Copy)]
pub(crate) struct Trial<'a> {
    pub model_case: &'a ModelCase,
    pub found: &'a [Sight],
}

impl Trial<'_> {
    pub fn agreement(&self, slips: Slips) -> Agreement {
        Agreement::of(self.model_case.play(slips), self.found)
    }
}

//! What a search of every line has found.

use std::fmt;

use pvz_commands::count;
use pvz_core::{Kind, Move};

/// The ways that are told in full.
const LISTED: usize = 8;

/// A plant that is bought for a row. It displays as "a Peashooter in row 2".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Purchase {
    /// The plant.
    pub kind: &'static Kind,
    /// Its row.
    pub row: i8,
}

impl Purchase {
    /// What a move buys, if it buys anything.
    pub fn of(chosen: Move) -> Option<Self> {
        if let Move::Plant(kind, at) = chosen { Some(Self { kind, row: at.row }) } else { None }
    }
}

impl fmt::Display for Purchase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in row {}", self.kind.indefinite(), self.row)
    }
}

/// Purchases that can win, and that hold no smaller set that can. Lines that buy the same plants
/// for the same rows are one way, whatever their columns and turns.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Way {
    /// What it buys, in the order of `moves`.
    pub purchases: Vec<Purchase>,
    /// The quickest of its winning lines that was met.
    pub moves: Vec<Move>,
    /// How many of its winning lines were met.
    pub lines: u64,
}

impl Way {
    /// The suncoins that it spends.
    pub fn cost(&self) -> u32 {
        self.purchases.iter().fold(0, |sum, it| sum.saturating_add(it.kind.cost()))
    }

    /// The turns that its `moves` take.
    pub fn turns(&self) -> usize {
        turns_in(&self.moves)
    }

    /// Whether it buys just these, in any order.
    pub fn buys(&self, purchases: &[Purchase]) -> bool {
        self.purchases.len() == purchases.len() && holds(purchases, &self.purchases)
    }
}

impl fmt::Display for Way {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bought: Vec<String> = self.purchases.iter().map(Purchase::to_string).collect();
        let bought = if bought.is_empty() { "no plant".to_owned() } else { bought.join(", ") };
        write!(f, "{bought}: {} suncoins, {}", self.cost(), count(self.turns(), "turn"))
    }
}

/// What a [`Prover`](crate::Prover) has found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// The ways to win, the cheapest first.
    pub ways: Vec<Way>,
    /// Whether the search came to its end. If not, there may be other ways, and cheaper ones.
    pub is_complete: bool,
    /// The positions that it searched.
    pub positions: u64,
    /// The lines that it played to their end.
    pub lines: u64,
}

impl Proof {
    /// Whether the battle can be won, if that is known.
    pub fn can_be_won(&self) -> Option<bool> {
        (self.is_complete || !self.ways.is_empty()).then_some(!self.ways.is_empty())
    }

    /// The fewest suncoins that win, if that is known.
    pub fn least_cost(&self) -> Option<u32> {
        self.ways.first().filter(|_| self.is_complete).map(Way::cost)
    }

    /// All of it in words: the verdict, and then the ways.
    pub fn sentences(&self) -> Vec<String> {
        let (ways, work) = (count(self.ways.len(), "way"), count(self.positions, "position"));
        let verdict = match (self.ways.first().map(Way::cost), self.is_complete) {
            (None, true) => format!("It cannot be won. Every line was searched, in {work}."),
            (None, false) => format!(
                "It is not known whether it can be won. The search gave up after {work}, with no win."
            ),
            (Some(cost), true) => format!(
                "It can be won in {ways}, for {cost} suncoins at the least. Every line was searched, in {work}."
            ),
            (Some(cost), false) => format!(
                "It can be won for {cost} suncoins. The search gave up after {work} and {ways}, \
                 so it is not known whether another is cheaper."
            ),
        };
        let listed = self.ways.iter().take(LISTED).map(|way| format!("- {way}"));
        let more = self.ways.len().checked_sub(LISTED).filter(|more| *more > 0);
        [verdict]
            .into_iter()
            .chain(listed)
            .chain(more.map(|it| format!("- and {it} more")))
            .collect()
    }
}

/// Whether `all` has each of `part`, as often as that does.
pub(super) fn holds(all: &[Purchase], part: &[Purchase]) -> bool {
    let times = |among: &[Purchase], one: &Purchase| among.iter().filter(|it| *it == one).count();
    part.len() <= all.len() && part.iter().all(|one| times(part, one) <= times(all, one))
}

pub(super) fn turns_in(moves: &[Move]) -> usize {
    moves.iter().filter(|chosen| **chosen == Move::Wait).count()
}

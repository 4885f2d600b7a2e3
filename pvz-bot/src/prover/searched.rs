//! What is known of the positions that have been searched, whatever was bought on the way to them.

use std::{collections::HashMap, ops::BitOrAssign};

use pvz_core::Position;

use super::proof::{Purchase, holds};

/// It bounds the memory, to some tens of megabytes.
const MOST_SEARCHES: usize = 400_000;

/// What the search from a position has depended on.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Grounds {
    /// A [`bit`] for each purchase for which a line was left out, or won.
    pub purchases: u64,
    /// Whether a line could have taken one more step.
    pub has_longer_lines: bool,
}

impl BitOrAssign for Grounds {
    fn bitor_assign(&mut self, other: Self) {
        self.purchases |= other.purchases;
        self.has_longer_lines |= other.has_longer_lines;
    }
}

/// Says that after buying `needed`, every win from a position buys all that a known way does.
struct Search {
    needed: Box<[Purchase]>,
    /// Whether nothing else had been bought. If not, the lines of those ways themselves were left out.
    is_exact: bool,
    steps: usize,
    grounds: Grounds,
}

impl Search {
    fn covers(&self, bought: &[Purchase], steps: usize) -> bool {
        self.reaches(steps)
            && (self.is_exact || bought.len() > self.needed.len())
            && holds(bought, &self.needed)
    }

    fn outdoes(&self, old: &Self) -> bool {
        let steps = if old.grounds.has_longer_lines { old.steps } else { usize::MAX };
        self.covers(&old.needed, steps)
            || !old.is_exact && self.needed == old.needed && self.reaches(steps)
    }

    fn reaches(&self, steps: usize) -> bool {
        steps <= self.steps || !self.grounds.has_longer_lines
    }
}

#[derive(Default)]
pub(super) struct Searched {
    by_key: HashMap<u64, Vec<Search>>,
    count: usize,
}

impl Searched {
    /// The grounds on which a position need not be searched again, with so many `steps` left.
    pub fn find(&self, key: u64, bought: &[Purchase], steps: usize) -> Option<Grounds> {
        let covering = self.by_key.get(&key)?.iter().filter(|it| it.covers(bought, steps));
        covering.map(|it| it.grounds).min_by_key(|grounds| grounds.has_longer_lines)
    }

    pub fn add(&mut self, key: u64, bought: &[Purchase], steps: usize, grounds: Grounds) {
        if self.count == MOST_SEARCHES {
            return;
        }
        let is_needed = |it: &Purchase| bit(*it) & grounds.purchases != 0;
        let needed: Box<[Purchase]> = bought.iter().copied().filter(is_needed).collect();
        let search = Search { is_exact: needed.len() == bought.len(), needed, steps, grounds };
        let searches = self.by_key.entry(key).or_insert_with(|| Vec::with_capacity(1));
        self.count -= searches.len();
        searches.retain(|old| !search.outdoes(old));
        searches.push(search);
        self.count += searches.len();
    }
}

/// Purchases may share a bit, which only makes a search cover less.
pub(super) fn bit(Purchase { kind, row }: Purchase) -> u64 {
    let of_kind =
        kind.name().bytes().fold(0, |sum: u32, byte| sum.wrapping_mul(5) ^ u32::from(byte));
    1_u64.rotate_left(of_kind.wrapping_mul(Position::ROWS as u32) + row as u32)
}

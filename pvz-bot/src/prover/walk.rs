//! The search itself. A step is any move but a wait. It tries every line of no step, then of one,
//! and so on, so that a short way is known before the lines that hold it.

use std::{
    collections::HashSet,
    hash::{DefaultHasher, Hash, Hasher},
    ops::ControlFlow::{self, Break, Continue},
};

use pvz_core::{Game, GameStatus, Move, Outcome};

use super::{
    proof::{Proof, Purchase, Way, holds, turns_in},
    searched::{Grounds, Searched, bit},
};

/// It bounds the stack. No budget lasts so far unless nearly every step is forced.
const MOST_STEPS: usize = 64;
/// Each win is compared with every way.
const MOST_WAYS: usize = 200;
/// A position counts once more for every so many objects and arrivals, which take time to play and to hash.
const CROWD: u64 = 32;

pub(super) struct Walk<'a> {
    budget: u64,
    allowed: Option<&'a [Purchase]>,
    is_enough: &'a mut dyn FnMut(&Way) -> bool,
    proof: Proof,
    line: Vec<Move>,
    bought: Vec<Purchase>,
    /// The steps of the line that buy nothing. Digging leads lines that have bought different plants
    /// to one position, so after such a step they are merged by `searched`.
    free_steps: usize,
    searched: Searched,
    /// The positions of this round, each with its purchases and the steps left.
    seen: HashSet<u64>,
    /// Whether a line of this round could have taken one more step.
    has_longer_lines: bool,
}

impl<'a> Walk<'a> {
    pub fn new(
        budget: u64,
        allowed: Option<&'a [Purchase]>,
        is_enough: &'a mut dyn FnMut(&Way) -> bool,
    ) -> Self {
        Self {
            budget,
            allowed,
            is_enough,
            proof: Proof::default(),
            line: Vec::new(),
            bought: Vec::new(),
            free_steps: 0,
            searched: Searched::default(),
            seen: HashSet::new(),
            has_longer_lines: false,
        }
    }

    pub fn run(mut self, game: &Game) -> Proof {
        for steps in 0..=MOST_STEPS {
            self.seen.clear();
            self.has_longer_lines = false;
            let has_stopped = self.play_on(game.clone(), steps, 0).is_break();
            self.proof.is_complete = !has_stopped && !self.has_longer_lines;
            if has_stopped || self.proof.is_complete {
                break;
            }
        }
        self.proof.ways.sort_by_key(|way| (way.cost(), way.turns()));
        self.proof
    }

    /// Waits to the end of the game, and tries each step on the way. `basket` is a hash of what has
    /// been bought, in any order.
    fn play_on(
        &mut self,
        mut game: Game,
        steps_left: usize,
        basket: u64,
    ) -> ControlFlow<(), Grounds> {
        let (length, merges) = (self.line.len(), self.free_steps > 0);
        let has_just_bought = self.line.last().is_some_and(|it| Purchase::of(*it).is_some());
        let mut key = (merges && !has_just_bought).then(|| game.position_key());
        let mut passed = Vec::new();
        let mut grounds = loop {
            if let Some(outcome) = game.outcome() {
                break self.end_line(outcome, steps_left)?;
            }
            if let Some(key) = key {
                let known = merges.then(|| self.searched.find(key, &self.bought, steps_left));
                if let Some(grounds) = known.flatten() {
                    self.has_longer_lines |= grounds.has_longer_lines;
                    break grounds;
                }
                let mark = key ^ basket.wrapping_add(steps_left as u64);
                if self.line.len() > length && !self.seen.insert(mark) {
                    break Grounds { purchases: u64::MAX, has_longer_lines: self.has_longer_lines };
                }
            }
            let here = self.try_steps(&game, steps_left, basket)?;
            if merges {
                passed.push((key, here));
            }
            if game.play(Move::Wait, &mut ()).is_err() {
                break Grounds::default();
            }
            self.count_position(&game)?;
            self.line.push(Move::Wait);
            key = game.outcome().is_none().then(|| game.position_key());
        };
        for (key, here) in passed.into_iter().rev() {
            grounds |= here;
            key.into_iter()
                .for_each(|key| self.searched.add(key, &self.bought, steps_left, grounds));
        }
        self.line.truncate(length);
        Continue(grounds)
    }

    fn try_steps(
        &mut self,
        game: &Game,
        steps_left: usize,
        basket: u64,
    ) -> ControlFlow<(), Grounds> {
        let mut grounds = Grounds::default();
        if steps_left > 0 {
            for step in self.steps(game, &mut grounds) {
                grounds |= self.take(step, game, steps_left - 1, basket)?;
            }
        } else if !self.has_longer_lines || self.free_steps > 0 {
            grounds.has_longer_lines = !self.steps(game, &mut grounds).is_empty();
            self.has_longer_lines |= grounds.has_longer_lines;
        }
        Continue(grounds)
    }

    fn take(
        &mut self,
        step: Move,
        game: &Game,
        steps_left: usize,
        basket: u64,
    ) -> ControlFlow<(), Grounds> {
        let (mut next, purchase) = (game.clone(), Purchase::of(step));
        _ = next.play(step, &mut ());
        self.count_position(&next)?;
        self.line.push(step);
        self.bought.extend(purchase);
        self.free_steps += usize::from(purchase.is_none());
        let grounds =
            self.play_on(next, steps_left, basket.wrapping_add(purchase.map_or(0, hashed)))?;
        self.free_steps -= usize::from(purchase.is_none());
        self.bought.truncate(self.bought.len() - usize::from(purchase.is_some()));
        self.line.pop();
        Continue(grounds)
    }

    /// The steps that could lead to a way that is new, or to a quicker line of a known one.
    fn steps(&mut self, game: &Game, grounds: &mut Grounds) -> Vec<Move> {
        let (mut steps, mut last) = (game.legal_moves(), None);
        steps.retain(|step| match (Purchase::of(*step), last) {
            (None, _) => *step != Move::Wait,
            (Some(purchase), Some((same, is_wanted))) if purchase == same => is_wanted,
            (Some(purchase), _) => {
                let objection = self.objection_to(purchase);
                grounds.purchases |= objection.unwrap_or(0);
                last.insert((purchase, objection.is_none())).1
            }
        });
        steps
    }

    /// The bits of the purchases for which one more is left out, if it is.
    fn objection_to(&mut self, purchase: Purchase) -> Option<u64> {
        self.bought.push(purchase);
        let is_surpassed = |way: &&Way| {
            way.purchases.len() < self.bought.len() && holds(&self.bought, &way.purchases)
        };
        let is_barred = self.allowed.is_some_and(|allowed| !holds(allowed, &self.bought));
        let objection = if is_barred {
            Some(bit(purchase))
        } else {
            self.proof.ways.iter().find(is_surpassed).map(bits)
        };
        self.bought.pop();
        objection
    }

    fn end_line(&mut self, outcome: Outcome, steps_left: usize) -> ControlFlow<(), Grounds> {
        // A line with steps to spare was noted in an earlier round.
        if steps_left == 0 {
            self.note(outcome)?;
        }
        let way = || self.proof.ways.iter().find(|way| holds(&self.bought, &way.purchases));
        let purchases =
            if outcome == Outcome::PlayerWins { way().map_or(u64::MAX, bits) } else { 0 };
        Continue(Grounds { purchases, has_longer_lines: false })
    }

    fn count_position(&mut self, game: &Game) -> ControlFlow<()> {
        let mut crowd = u64::from(game.remaining_zombies());
        game.for_each_object(|_| crowd += 1);
        let Some(left) = self.budget.checked_sub(1 + crowd / CROWD) else { return Break(()) };
        self.budget = left;
        self.proof.positions += 1;
        Continue(())
    }

    fn note(&mut self, outcome: Outcome) -> ControlFlow<()> {
        self.proof.lines += 1;
        if outcome != Outcome::PlayerWins {
            return Continue(());
        }
        let (ways, bought, line) = (&mut self.proof.ways, &self.bought, &self.line);
        if let Some(known) = ways.iter_mut().find(|way| holds(bought, &way.purchases)) {
            if known.buys(bought) {
                known.lines += 1;
                if turns_in(line) < known.turns() {
                    (known.purchases, known.moves) = (bought.clone(), line.clone());
                }
            }
            return Continue(());
        }
        // Digging can make a line of fewer purchases the longer one.
        ways.retain(|way| !holds(&way.purchases, bought));
        let way = Way { purchases: bought.clone(), moves: line.clone(), lines: 1 };
        let is_enough = (self.is_enough)(&way);
        ways.push(way);
        if is_enough || ways.len() == MOST_WAYS { Break(()) } else { Continue(()) }
    }
}

fn bits(way: &Way) -> u64 {
    way.purchases.iter().fold(0, |bits, purchase| bits | bit(*purchase))
}

fn hashed(purchase: Purchase) -> u64 {
    let mut hasher = DefaultHasher::new();
    purchase.hash(&mut hasher);
    hasher.finish()
}

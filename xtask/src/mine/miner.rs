//! Growing a puzzle around an answer. The lawn is changed until no known rival wins, and then the
//! prover looks for another. A change costs a few playouts, so the full search is run about once.

use pvz_adventure::Puzzle;
use pvz_bot::{Greedy, Proof, Prover};

use super::{
    dice::Dice,
    draft::{Draft, PIECES},
    hand,
    lines::{answer, line_of, start},
    stock::Field,
    trials::{self, near_prover},
};

/// A puzzle that takes more to prove is dropped.
const MOST_POSITIONS: u64 = 2_000_000;
/// A seed is given up after so many positions in all, so many rounds, or so many lawns that were too easy.
const MOST_WORK: u64 = 1_000_000;
const MOST_ROUNDS: u32 = 100;
const MOST_SETBACKS: u32 = 4;
/// The positions in a quick look for rivals.
const GLANCE: u64 = 4_000;
/// At shorter odds, nearly any placing of the right plants wins.
const LEAST_ODDS: u32 = 250;
const MOST_HANDS: u32 = 100;

struct Miner {
    draft: Draft,
    work: u64,
    setbacks: u32,
}

enum Verdict {
    Finished,
    Unfinished,
    Hopeless,
}

/// The puzzle of a seed. Most seeds have none.
pub fn mine(seed: u64) -> Option<Puzzle> {
    grow(seed, Miner::examine)
}

/// One that has one way, which `greedy` misses, but may have idle pieces. It is for the benchmark.
pub fn mine_untidily(seed: u64) -> Option<Puzzle> {
    grow(seed, Miner::examine_untidily)
}

fn grow(seed: u64, examine: fn(&mut Miner) -> Verdict) -> Option<Puzzle> {
    let mut dice = Dice::new(seed);
    let (purchases, has_perk) = (dice.one_of(&[2, 3, 3]), dice.percent(30));
    let field = Field::draw(dice.percent(35), &mut dice);
    let draft = (0..MOST_HANDS).find_map(|_| hand::draw(purchases, has_perk, &field, &mut dice))?;
    let mut miner = Miner { draft, work: 0, setbacks: 0 };
    for _ in 0..MOST_ROUNDS {
        let has_time = miner.work <= MOST_WORK && miner.setbacks <= MOST_SETBACKS;
        if !has_time || !miner.draft.beat_rivals(&field, &mut dice) {
            break;
        }
        match examine(&mut miner) {
            Verdict::Finished => return Some(miner.draft.puzzle),
            Verdict::Unfinished => {}
            Verdict::Hopeless => break,
        }
    }
    None
}

impl Miner {
    /// The cheap trials come first.
    fn examine(&mut self) -> Verdict {
        if !self.tidy() {
            return Verdict::Unfinished;
        }
        let puzzle = &self.draft.puzzle;
        let Some(game) = start(puzzle).filter(|game| trials::has_fitting_purse(puzzle, game))
        else {
            return Verdict::Hopeless;
        };
        if !PIECES.contains(&puzzle.pieces.len()) {
            self.setbacks += 2;
        } else if let Some(moves) = trials::quick_win(puzzle, &game) {
            self.draft.rivals.push(line_of(&moves));
            self.setbacks += 1;
        } else if !self.tidy_by_search() {
            return self.prove();
        }
        Verdict::Unfinished
    }

    fn examine_untidily(&mut self) -> Verdict {
        let puzzle = self.draft.puzzle.clone();
        let has_no_rival = self.search(&puzzle, &near_prover(&puzzle, GLANCE)).is_some();
        let Some(game) = start(&puzzle).filter(|_| has_no_rival) else {
            return Verdict::Unfinished;
        };
        let Some(moves) = trials::win_by(&Greedy, &game) else { return self.prove() };
        self.draft.rivals.push(line_of(&moves));
        self.setbacks += 1;
        Verdict::Unfinished
    }

    fn prove(&mut self) -> Verdict {
        let (puzzle, mut proof) = (self.draft.puzzle.clone(), Proof::default());
        for prover in
            [near_prover(&puzzle, MOST_POSITIONS / 4), Prover::with_budget(MOST_POSITIONS)]
        {
            match self.search(&puzzle, &prover) {
                None => return Verdict::Unfinished,
                Some(found) if found.is_complete => proof = found,
                Some(_) => return Verdict::Hopeless,
            }
            // The line may not be the answer's quickest.
            if let Some(quicker) = proof.ways.iter().find(|way| way.turns() < puzzle.turns as usize)
            {
                self.draft.rivals.push(line_of(&quicker.moves));
                return Verdict::Unfinished;
            }
        }
        let Some(way) = proof.ways.first() else { return Verdict::Hopeless };
        self.draft.puzzle.odds = (proof.lines / way.lines) as u32;
        if self.draft.puzzle.odds < LEAST_ODDS { Verdict::Hopeless } else { Verdict::Finished }
    }

    /// What `prover` finds, unless that is another way, which becomes a rival.
    fn search(&mut self, puzzle: &Puzzle, prover: &Prover) -> Option<Proof> {
        let own = answer(puzzle);
        let proof = prover.prove_until(&start(puzzle)?, |way| !way.buys(&own));
        self.work += proof.positions;
        let rival = proof.ways.iter().find(|way| !way.buys(&own));
        self.draft.rivals.extend(rival.map(|way| line_of(&way.moves)));
        rival.is_none().then_some(proof)
    }

    /// Takes away each thing without which the line still wins, and no rival is seen to. It stops
    /// short, and says so, if one wins on the lawn as it is.
    fn tidy(&mut self) -> bool {
        while self.draft.holds_in(&self.draft.puzzle) {
            let mut bare = self.draft.puzzle.clone();
            while let Some(simpler) =
                trials::simpler(&bare).into_iter().find(|it| self.draft.holds_in(it))
            {
                bare = simpler;
            }
            if self.search(&bare, &near_prover(&bare, GLANCE)).is_some() {
                self.draft.puzzle = bare;
                return true;
            }
        }
        false
    }

    /// Likewise for one thing without which the answer wins by another line. Says whether it found any.
    fn tidy_by_search(&mut self) -> bool {
        for simpler in trials::simpler(&self.draft.puzzle) {
            let Some(game) = start(&simpler).filter(|it| !self.draft.has_other_way(it)) else {
                continue;
            };
            let own = answer(&simpler);
            let proof = Prover::default().buying_only(own.clone()).prove_until(&game, |_| true);
            self.work += proof.positions;
            match proof.ways.first() {
                Some(way) if way.buys(&own) => {
                    (self.draft.puzzle, self.draft.line) = (simpler, line_of(&way.moves));
                    return true;
                }
                part => self.draft.rivals.extend(part.map(|way| line_of(&way.moves))),
            }
        }
        false
    }
}

//! Improving a plan by simulated annealing.

use std::cell::Cell;

use pvz_core::{Game, GameStatus, Move, Position};

use super::{
    changes::Changer,
    plan::{Plan, Verdict},
};

/// How far a plan looks when arrivals go on beyond it, and how long after the last one otherwise.
pub(super) const HORIZON: u32 = 16;
const AFTERMATH: u32 = 10;
/// The futures that a plan must do for, when some of what is to come cannot be seen.
const SAMPLES: u64 = 2;
/// A run that has less work than this to spend finds little.
const WORK_PER_RUN: u64 = 12_000_000;

/// The runs from nothing get all but one part in so many of a budget, and polishing gets that.
const POLISHING_PART: u64 = 4;
/// Each cycle has this many seeds to itself, so that no two decisions imagine the same future.
const SEEDS_A_CYCLE: u64 = 256;

/// By how much a change may worsen a plan and still be kept, as annealing starts.
pub(super) const HOT: f32 = 450.0;
pub(super) const WARM: f32 = 60.0;
const COLD: f32 = 4.0;
/// Income does no good until a later change spends it, so at first it is worth something in itself.
const INCOME_VALUE: f32 = 1.2;

/// A plan, and what came of it.
#[derive(Clone, Debug)]
pub(super) struct Attempt {
    pub plan: Plan,
    pub verdict: Verdict,
}

pub(super) struct Annealer {
    futures: Vec<Game>,
    guards: usize,
    horizon: u32,
    changer: Changer,
    work_done: Cell<u64>,
}

impl Annealer {
    /// One that `peeks` plans on the game itself, and any other on imagined copies.
    pub fn new(game: &Game, peeks: bool) -> Self {
        let outlook = game.outlook();
        let has_secrets = game.remaining_zombies() as usize > outlook.arrivals.len();
        let seed = u64::from(game.cycle()) * SEEDS_A_CYCLE;
        let samples = if has_secrets { SAMPLES } else { 1 };
        let futures = if peeks {
            vec![game.clone()]
        } else {
            (0..samples).map(|sample| game.imagine(seed + sample)).collect()
        };
        let last_arrival = if has_secrets {
            AFTERMATH
        } else {
            outlook.arrivals.last().map_or(0, |arrival| arrival.after)
        };
        let horizon = if last_arrival < HORIZON { last_arrival + AFTERMATH } else { HORIZON };
        let (guards, changer) = (outlook.guards.len(), Changer::new(game, seed));
        Self { futures, guards, horizon, changer, work_done: Cell::new(0) }
    }

    /// All the work so far. Tidying is outside any budget, and can be most of it when plans are long.
    pub fn work_done(&self) -> u64 {
        self.work_done.get()
    }

    /// Tries a plan in every future, and drops the steps that are made in none.
    pub fn attempt(&self, mut plan: Plan) -> Attempt {
        let mut verdict = plan.play_out(&self.futures[0], self.guards, self.horizon);
        for future in &self.futures[1..] {
            let mut again = plan.clone();
            let other = again.play_out(future, self.guards, self.horizon);
            plan.steps
                .iter_mut()
                .zip(again.steps)
                .for_each(|(step, same)| step.made_after = step.made_after.or(same.made_after));
            verdict = Verdict {
                is_won: verdict.is_won && other.is_won,
                is_lost: verdict.is_lost && other.is_lost,
                guards_lost: verdict.guards_lost.max(other.guards_lost),
                turns: verdict.turns.max(other.turns),
                points: verdict.points.min(other.points),
                value: verdict.value + other.value,
                work: verdict.work + other.work,
                early_income: verdict.early_income.min(other.early_income),
            };
        }
        self.work_done.set(self.work_done() + verdict.work);
        verdict.value /= self.futures.len() as f32;
        plan.steps.retain(|step| step.made_after.is_some());
        Attempt { plan, verdict }
    }

    /// The best plan that is met on the way from `start`, cooling from `heat` over `budget`.
    pub fn anneal(&mut self, start: Attempt, heat: f32, budget: u64) -> Attempt {
        let (mut best, mut current, mut spent) = (start.clone(), start, 0);
        while spent < budget {
            let mut plan = current.plan.clone();
            self.changer.change(&mut plan, current.verdict.turns);
            let next = self.attempt(plan);
            spent += next.verdict.work;
            let left = 1.0 - spent as f32 / budget as f32;
            let tolerance =
                (COLD + heat * left * left) * (self.changer.random.next_double() as f32).powi(2);
            if self.is_better(&next, &best) {
                best.clone_from(&next);
            }
            let promise =
                |it: &Attempt| it.verdict.value + INCOME_VALUE * left * it.verdict.early_income;
            if promise(&next) > promise(&current) - tolerance {
                current = next;
            }
        }
        best
    }

    /// Anneals from nothing several times, since one run can settle on a poor idea, and polishes the best.
    pub fn explore(&mut self, old: Plan, budget: u64) -> Attempt {
        let (mut best, runs) = (self.attempt(old), (budget / WORK_PER_RUN).max(1));
        let share = budget * (POLISHING_PART - 1) / POLISHING_PART / runs;
        for _ in 0..runs {
            let found = self.anneal(self.attempt(Plan::default()), HOT, share);
            if self.is_better(&found, &best) {
                best = found;
            }
        }
        let polished = self.anneal(best, WARM, budget / POLISHING_PART);
        self.tidied(polished)
    }

    /// Drops each step that does no good, and moves each plant as far back as does no harm.
    pub fn tidied(&self, mut best: Attempt) -> Attempt {
        for index in (0..best.plan.steps.len()).rev() {
            if index < best.plan.steps.len() {
                let mut plan = best.plan.clone();
                plan.steps.remove(index);
                let shorter = self.attempt(plan);
                if self.is_better(&shorter, &best) {
                    best = shorter;
                }
            }
        }
        (0..best.plan.steps.len())
            .fold(best, |best, index| self.moved_back(&best, index).unwrap_or(best))
    }

    fn moved_back(&self, best: &Attempt, index: usize) -> Option<Attempt> {
        let Move::Plant(kind, at) = best.plan.steps.get(index)?.chosen else { return None };
        let attempt_at = |col: i8| {
            let mut plan = best.plan.clone();
            plan.steps[index].chosen = Move::Plant(kind, Position::new(col, at.row));
            self.attempt(plan)
        };
        (0..at.col).map(attempt_at).find(|moved| !self.is_better(best, moved))
    }

    /// Where the future is known, a quicker clean win is better whatever it risks.
    fn is_better(&self, one: &Attempt, other: &Attempt) -> bool {
        let rank = |Attempt { verdict, .. }: &Attempt| {
            let is_sure = verdict.is_won && self.futures.len() == 1;
            (
                is_sure.then_some(std::cmp::Reverse((verdict.guards_lost, verdict.turns))),
                verdict.value,
            )
        };
        rank(one) > rank(other)
    }
}

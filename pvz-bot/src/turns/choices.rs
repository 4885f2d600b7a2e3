//! Answering a decision, by trying each answer in the battle that it leads to.

use pvz_core::{Game, GameStatus, Move};

use super::{
    annealing::{Annealer, Attempt, HOT, WARM},
    plan::{Plan, Verdict},
};

/// What one more packet or perk is worth, since an answer is judged by one battle and bears on more.
const PACKET_VALUE: f32 = 300.0;
const PERK_VALUE: f32 = 200.0;
/// Rules pay more points for a harder battle, and tend to pay for it in other ways too.
const POINT_VALUE: f32 = 4.0;
/// The futures in which an answer is tried, when more decisions stand between it and a battle.
const SAMPLES: u64 = 2;
/// So many decisions in a row are taken to have no end.
const MOST_IN_A_ROW: usize = 8;

/// How an answer did.
#[derive(Clone, Debug)]
pub(crate) struct Tried {
    pub chosen: Move,
    /// One for each battle in which it was tried.
    pub verdicts: Vec<Verdict>,
}

pub(super) struct Decided {
    pub best: Tried,
    pub runner_up: Option<Tried>,
    /// What to start from, if the answer starts a battle.
    pub plan: Plan,
}

struct Branch {
    chosen: Move,
    trials: Vec<(Annealer, Attempt)>,
    bonus: f32,
}

impl Branch {
    fn new(game: &Game, chosen: Move, peeks: bool) -> Option<Self> {
        let after = |sample: u64| {
            let mut next = if peeks { game.clone() } else { game.imagine(sample) };
            next.play(chosen, &mut ()).ok().map(|()| next)
        };
        let outlook = after(0)?.outlook();
        let samples = if outlook.decision.is_some() { SAMPLES } else { 1 };
        let trial = |sample: u64| {
            let annealer = Annealer::new(&next_battle(after(sample)?, sample as usize), peeks);
            let attempt = annealer.attempt(Plan::default());
            Some((annealer, attempt))
        };
        let bonus =
            PACKET_VALUE * outlook.packets.len() as f32 + PERK_VALUE * outlook.perks.len() as f32;
        Some(Self { chosen, trials: (0..samples).map(trial).collect::<Option<_>>()?, bonus })
    }

    fn improve(&mut self, heat: f32, budget: u64) {
        let share = budget / self.trials.len() as u64;
        for (annealer, attempt) in &mut self.trials {
            *attempt = annealer.anneal(attempt.clone(), heat, share);
        }
    }

    fn value(&self) -> f32 {
        let worth = |(_, it): &(Annealer, Attempt)| {
            it.verdict.value + POINT_VALUE * it.verdict.points as f32
        };
        self.trials.iter().map(worth).sum::<f32>() / self.trials.len() as f32 + self.bonus
    }

    fn tried(&self) -> Tried {
        let verdicts = self.trials.iter().map(|(_, attempt)| attempt.verdict).collect();
        Tried { chosen: self.chosen, verdicts }
    }
}

/// Gives each further decision its answer at `index`, so that the samples take different paths.
fn next_battle(mut game: Game, index: usize) -> Game {
    for _ in 0..MOST_IN_A_ROW {
        let moves = game.outlook().decision.map(|it| it.moves).unwrap_or_default();
        let Some(&chosen) = moves.get(index).or(moves.first()) else { break };
        _ = game.play(chosen, &mut ());
    }
    game
}

/// Plans for each answer to the decision that is due, spending more and more on the better half.
pub(super) fn decide(game: &Game, peeks: bool, budget: u64) -> Option<Decided> {
    let answers = game.outlook().decision?.moves.into_iter();
    let mut branches: Vec<Branch> = answers.filter_map(|it| Branch::new(game, it, peeks)).collect();
    let rounds = u64::from(branches.len().next_power_of_two().ilog2().max(1));
    let (mut heat, mut left) = (HOT, branches.len());
    for _ in 0..rounds {
        let contenders = &mut branches[..left];
        contenders.iter_mut().for_each(|it| it.improve(heat, budget / rounds / left as u64));
        contenders.sort_by(|a, b| b.value().total_cmp(&a.value()));
        (heat, left) = (WARM, left.div_ceil(2));
    }
    let plan = match &branches.first()?.trials[..] {
        [(_, only)] => only.plan.clone(),
        _ => Plan::default(),
    };
    Some(Decided { best: branches[0].tried(), runner_up: branches.get(1).map(Branch::tried), plan })
}

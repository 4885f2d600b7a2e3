use pvz_core::{Game, GameStatus, Move, Outcome};

use crate::{
    Bot, Intentions,
    candidates::candidates,
    choose_each, heuristic,
    knowledge::Knowledge,
    study::knowledge_of,
    turns::{self, Advice},
};

/// How far a playout goes before it counts as a draw.
const HORIZON: u32 = 200;
/// A move that wins this many playouts in a row needs no rival.
const CONVINCING_WINS: u64 = 64;
/// What the rule of thumb's move is given in a comparison, so that noise does not unseat it.
const INCUMBENCY: f64 = 0.004;
/// How many decisions' work goes into a plan that may have no earlier one to start from.
const FROM_SCRATCH: u64 = 5;
/// What perks do is not counted as work, and so many of them about double the time of a battle.
const PERKS_TO_HALVE: u64 = 3;
/// How many turns share a decision's work, when each only mends the plan of the last.
const MENDING: u64 = 3;

/// Tries each promising move on imagined futures, playing on by rule of thumb, and spends more and
/// more of its budget on the better half of them. Where planting takes no time, it anneals a plan.
#[derive(Clone, Copy, Debug)]
pub struct Search {
    budget: u64,
}

impl Default for Search {
    fn default() -> Self {
        Self::with_budget(900_000)
    }
}

/// A move, and how its playouts went.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Trial {
    pub chosen: Move,
    pub playouts: u64,
    pub wins: u64,
    pub losses: u64,
    value: f64,
    bonus: f64,
}

impl Trial {
    fn merit(&self) -> f64 {
        self.value / self.playouts.max(1) as f64 + self.bonus
    }

    /// Plays one more future, the same one for every move, and returns the work that it took.
    fn run(&mut self, game: &Game, knowledge: &Knowledge) -> u64 {
        let mut future = game.imagine(u64::from(game.cycle()) << 32 | self.playouts);
        if future.play(self.chosen, &mut ()).is_ok() {
            heuristic::play_on(&mut future, knowledge, HORIZON, |_| ());
        }
        // A cycle costs about as much as there are objects on the board.
        let (cycles, crowd) = (future.cycle() - game.cycle(), future.objects().count() as u64);
        let work = 20 + u64::from(cycles * knowledge.cycle_cost()) * crowd.max(10);
        let length = f64::from(cycles) / f64::from(HORIZON);
        self.playouts += 1;
        self.wins += u64::from(future.outcome() == Some(Outcome::PlayerWins));
        self.losses += u64::from(future.outcome() == Some(Outcome::ZombiesWin));
        self.value += match future.outcome() {
            Some(Outcome::PlayerWins) => 1.0 - 0.01 * length,
            Some(Outcome::ZombiesWin) => 0.3 * length,
            None => 0.5,
        };
        work
    }
}

impl Search {
    /// A player that may spend about `budget` on a decision. The unit is one object living through
    /// one imagined cycle, so results are the same on any machine.
    pub fn with_budget(budget: u64) -> Self {
        Self { budget }
    }

    /// The moves that a hint would plan for the rest of a battle, where planting takes no time.
    #[doc(hidden)]
    pub fn plan(&self, game: &Game) -> Vec<Move> {
        match self.advise(game, &[]) {
            Advice::Turn { plan, .. } => plan,
            Advice::Answer { best, .. } => vec![best.chosen],
        }
    }

    pub(crate) fn advise(&self, game: &Game, earlier: &[Move]) -> Advice {
        let outlook = game.outlook();
        let perks = outlook.decision.map_or(outlook.perks.len() as u64, |_| 0);
        let budget = self.budget.saturating_mul(FROM_SCRATCH) / (PERKS_TO_HALVE + perks);
        turns::advise(game, earlier, budget.saturating_mul(PERKS_TO_HALVE))
    }

    pub(crate) fn best(&self, game: &Game) -> Trial {
        let knowledge = knowledge_of(game.rules());
        let untried = |chosen: Move| Trial {
            chosen,
            playouts: 0,
            wins: 0,
            losses: 0,
            value: 0.0,
            bonus: 0.0,
        };
        let mut trials: Vec<Trial> =
            candidates(game, &knowledge).into_iter().map(untried).collect();
        trials[0].bonus = INCUMBENCY;
        let mut spent = 0;
        while trials.len() > 1 && trials[0].wins == trials[0].playouts {
            if trials[0].wins == CONVINCING_WINS || spent > self.budget / 2 {
                return trials[0];
            }
            spent += trials[0].run(game, &knowledge);
        }
        while trials.len() > 1 {
            let rounds_left = u64::from(trials.len().next_power_of_two().ilog2());
            let round_end = spent + self.budget.saturating_sub(spent) / rounds_left;
            let mut depth = trials.iter().map(|trial| trial.playouts).min().unwrap_or(0);
            while spent < round_end || depth == 0 {
                depth += 1;
                for trial in trials.iter_mut().filter(|trial| trial.playouts < depth) {
                    spent += trial.run(game, &knowledge);
                }
            }
            trials.sort_by(|a, b| b.merit().total_cmp(&a.merit()));
            trials.truncate(trials.len().div_ceil(2));
        }
        trials[0]
    }

    /// Whether every line that is tried from `game` loses, given the `best` of its moves.
    pub(crate) fn finds_no_hope(&self, game: &Game, mut best: Trial) -> bool {
        let mut next = game.imagine(0);
        if matches!(best.chosen, Move::Catch(_)) && next.play(best.chosen, &mut ()).is_ok() {
            return self.finds_no_hope(&next, self.best(&next));
        }
        let knowledge = knowledge_of(game.rules());
        while best.playouts < CONVINCING_WINS && best.losses == best.playouts {
            best.run(game, &knowledge);
        }
        best.losses == best.playouts
    }
}

impl Bot for Search {
    fn choose(&self, game: &Game) -> Move {
        if turns::applies_to(game) {
            self.advise(game, &[]).first_move()
        } else {
            self.best(game).chosen
        }
    }

    fn choose_with(&self, game: &Game, intentions: &mut Intentions) -> Move {
        intentions.next_move(game, self.budget / MENDING).unwrap_or_else(|| self.choose(game))
    }

    /// Where planting takes no time, it keeps its plan from turn to turn, which is much less work.
    fn play_out(&self, game: &mut Game, most: usize) -> Vec<Move> {
        if turns::applies_to(game) {
            turns::play_out(game, most, self.budget / MENDING)
        } else {
            choose_each(self, game, most)
        }
    }
}

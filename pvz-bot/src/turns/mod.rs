//! Play under rules in which planting takes no time. A turn then has too many outcomes to list, so the bots
//! anneal a list of purchases, and judge each list by playing it out.

mod annealing;
mod changes;
mod choices;
mod plan;

use std::mem;

use annealing::{Annealer, Attempt, HORIZON, WARM};
pub(crate) use choices::Tried;
use choices::{Decided, decide};
use plan::Plan;
pub(crate) use plan::Verdict;
use pvz_core::{Game, GameStatus, Move, Outcome, Position};

/// What the first look at a battle gets, against the later ones that start from its plan.
const FIRST_LOOK: u64 = 4;
/// What a hint on a decision gets, against one in a battle.
const DECIDING: u64 = 3;
/// The solver splits its budget no finer than this, and keeps so many more budgets for stretches that go badly.
const MAX_STRETCHES: u64 = 40;
const RESERVE: u64 = 3;
/// The stretches that a game with decisions is taken to have, and the turns in one.
const STRETCHES_OF_RUN: u64 = 12;
const STRETCH: u32 = HORIZON / 2;
/// Each retry of a stretch gets so many times the work of the last.
const RETRY_FACTOR: u64 = 3;
/// Mopping up can go on for very long, so each stretch of it gets one part in so many of the budget.
const MOPPING_UP_PART: u64 = 500;
/// The solver gives up on a game that lasts longer, or that has taken so many budgets in all.
const MAX_MOVES: usize = 20_000;
const MAX_BUDGETS: u64 = 6;

pub(crate) fn applies_to(game: &Game) -> bool {
    match game.rules().plants().kinds().first() {
        Some(kind) => game.duration(Move::Plant(kind, Position::new(0, 0))) == 0,
        None => game.duration(Move::Wait) > 1,
    }
}

/// What to do now, and what is expected of it.
pub(crate) enum Advice {
    /// The moves of this turn, up to its end. There is always one.
    Turn {
        moves: Vec<Move>,
        verdict: Verdict,
        /// The moves of every turn that was planned.
        plan: Vec<Move>,
    },
    Answer {
        best: Tried,
        runner_up: Option<Tried>,
    },
}

impl Advice {
    pub fn first_move(&self) -> Move {
        match self {
            Self::Turn { moves, .. } => moves[0],
            Self::Answer { best, .. } => best.chosen,
        }
    }
}

/// Plans from what can be seen, with about `budget` of work. What it advises is no worse than
/// `earlier`, the rest of a plan that it advised before.
pub(crate) fn advise(game: &Game, earlier: &[Move], budget: u64) -> Advice {
    if let Some(Decided { best, runner_up, .. }) =
        decide(game, false, budget.saturating_mul(DECIDING))
    {
        return Advice::Answer { best, runner_up };
    }
    let mut annealer = Annealer::new(game, false);
    let (old, new) =
        (annealer.attempt(Plan::of(earlier)), annealer.explore(Plan::of(earlier), budget));
    // A player who is following a plan is not sent another way for nothing.
    let Attempt { mut plan, verdict } =
        if !earlier.is_empty() && old.verdict.promises_as_much_as(&new.verdict) {
            old
        } else {
            new
        };
    let (whole, mut moves) = (plan.moves(verdict.turns), Vec::new());
    play_turn(&mut game.imagine(0), &mut plan, &mut moves, usize::MAX);
    let moves = if moves.is_empty() { vec![Move::Wait] } else { moves };
    Advice::Turn { moves, verdict, plan: whole }
}

/// Plans from what can be seen. Each turn starts from the plan of the last.
#[derive(Clone, Debug, Default)]
pub(crate) struct Planner {
    plan: Plan,
    has_seen_battle: bool,
}

impl Planner {
    /// The answer that is due, or else the moves of this turn, with `budget` to mend the plan.
    pub fn next_moves(&mut self, game: &Game, budget: u64) -> Vec<Move> {
        if let Some(Decided { best, plan, .. }) = decide(game, false, FIRST_LOOK * budget) {
            *self = Self { plan, has_seen_battle: false };
            return vec![best.chosen];
        }
        let (mut annealer, old) = (Annealer::new(game, false), mem::take(&mut self.plan));
        self.plan = if mem::replace(&mut self.has_seen_battle, true) {
            let mended = annealer.anneal(annealer.attempt(old), WARM, budget);
            annealer.tidied(mended).plan
        } else {
            annealer.explore(old, FIRST_LOOK * budget).plan
        };
        take_turn(game, &mut self.plan)
    }
}

/// Plays as a [`Planner`] says.
pub(crate) fn play_out(game: &mut Game, most: usize, budget: u64) -> Vec<Move> {
    let (mut moves, mut planner) = (Vec::new(), Planner::default());
    while game.outcome().is_none() && moves.len() < most {
        if !play_all(planner.next_moves(game, budget), game, &mut moves, most) {
            break;
        }
    }
    moves
}

/// Plans with full sight, a stretch at a time: up to a decision, or half as far as a plan looks.
pub(crate) fn solve(start: &Game, budget: u64) -> Option<Vec<Move>> {
    let (mut game, mut moves, mut plan) = (start.clone(), Vec::new(), Plan::default());
    let outlook = start.outlook();
    let last_arrival = outlook.arrivals.last().map_or(0, |arrival| u64::from(arrival.after));
    let stretches = match outlook.decision {
        Some(_) => STRETCHES_OF_RUN,
        None if last_arrival < HORIZON.into() => 1,
        None => last_arrival / u64::from(STRETCH),
    };
    let (mut reserve, mut spent) = (RESERVE * budget, 0);
    while game.outcome().is_none() && moves.len() < MAX_MOVES && spent < MAX_BUDGETS * budget {
        let share = if game.remaining_zombies() == 0 && !moves.is_empty() {
            budget / MOPPING_UP_PART
        } else {
            budget / stretches.min(MAX_STRETCHES)
        };
        if let Some(answered) = answer(&mut game, share, &mut moves) {
            plan = answered;
            continue;
        }
        let mut think = |old: Plan, effort: u64| {
            let mut annealer = Annealer::new(&game, true);
            let found = annealer.explore(old, effort);
            spent += annealer.work_done();
            found
        };
        let (mut found, mut effort) = (think(plan, share), RETRY_FACTOR * share);
        while (found.verdict.is_lost || found.verdict.guards_lost > 0)
            && effort <= reserve.min(budget)
        {
            found = think(found.plan, effort);
            (reserve, effort) = (reserve - effort, RETRY_FACTOR * effort);
        }
        let is_final =
            found.verdict.is_won || found.verdict.is_lost && found.verdict.turns <= STRETCH;
        plan = found.plan;
        for _ in 0..if is_final { found.verdict.turns.max(1) } else { STRETCH } {
            if game.outcome().is_none() && !play_turn(&mut game, &mut plan, &mut moves, MAX_MOVES) {
                return None;
            }
        }
    }
    (game.outcome() == Some(Outcome::PlayerWins)).then_some(moves)
}

/// Makes the moves that are due and ends the turn, adding to `moves` up to `most`. Says whether it got so far.
fn play_turn(game: &mut Game, plan: &mut Plan, moves: &mut Vec<Move>, most: usize) -> bool {
    play_all(take_turn(game, plan), game, moves, most)
}

/// Takes the moves that are due off a plan, and adds the end of the turn.
fn take_turn(game: &Game, plan: &mut Plan) -> Vec<Move> {
    let mut due = Vec::new();
    plan.rewind();
    plan.act(&mut game.imagine(0), 0, |chosen| due.push(chosen));
    plan.advance();
    due.push(Move::Wait);
    due
}

fn play_all(due: Vec<Move>, game: &mut Game, moves: &mut Vec<Move>, most: usize) -> bool {
    due.into_iter().all(|chosen| {
        let is_made = moves.len() < most && game.play(chosen, &mut ()).is_ok();
        moves.extend(is_made.then_some(chosen));
        is_made
    })
}

/// Answers the decision that is due with full sight, if one is, and returns a plan for what follows.
fn answer(game: &mut Game, budget: u64, moves: &mut Vec<Move>) -> Option<Plan> {
    let Decided { best, plan, .. } = decide(game, true, budget)?;
    game.play(best.chosen, &mut ()).ok()?;
    moves.push(best.chosen);
    Some(plan)
}

#[cfg(test)]
mod tests {
    use pvz_core::{Game, Level};

    #[test]
    fn the_solver_gives_up_when_all_its_work_is_far_past_its_budget() {
        let lawn = "p p p p . . . .\n".repeat(4);
        let text = format!(
            "version = 1\nname = 'Won by waiting'\nturns = 1000\npackets = []\n\
             arrivals = [{{ turn = 400, row = 0, zombie = 'z' }}]\nlawn = '''\n{lawn}'''"
        );
        let rule_set = pvz_adventure::rule_set().read_scenario("it", text.as_bytes()).unwrap();
        let game = Game::new(rule_set.rules(), Level::Easy, 0);
        assert!(super::solve(&game, 1_000_000).is_some());
        assert!(super::solve(&game, 1_000).is_none());
    }
}

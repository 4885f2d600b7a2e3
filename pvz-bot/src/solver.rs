use std::{cmp::Reverse, collections::HashSet, sync::Arc};

use pvz_core::{Game, GameStatus, Move, Outcome};

use crate::{
    Prover, candidates::candidates, heuristic, knowledge::Knowledge, study::knowledge_of, turns,
};

/// The most cycles that are simulated in all.
const BUDGET: u32 = 1_500_000;
const HORIZON: u32 = 300;
/// The work that is spent where planting takes no time. All of it is, to find a quick and clean win.
const PLANNING_BUDGET: u64 = 80_000_000;

/// A par for a battle that the solver has `won`. People seldom match the solver, so it has a turn
/// to spare, if the battle may last that long.
pub fn fair_par(won: &Game) -> u32 {
    let outlook = won.outlook();
    let spare = outlook.turn.unwrap_or(won.cycle()) + 1;
    let last = outlook.reading("last turn").and_then(|it| u32::try_from(it).ok());
    last.map_or(spare, |last| spare.min(last))
}

/// Looks for moves that win `game`, with no cheats but with full sight of what will be drawn.
///
/// `None` means that it found none within its budget, not that there is none.
///
/// ```
/// use pvz_core::{Game, GameStatus, Level, Outcome, Rules};
///
/// let mut game = Game::new(&Rules::standard(), Level::Insane, 360);
/// for chosen in pvz_bot::solve(&game).unwrap() {
///     game.play(chosen, &mut ())?;
/// }
/// assert_eq!(game.outcome(), Some(Outcome::PlayerWins));
/// # Ok::<(), pvz_core::Refusal>(())
/// ```
pub fn solve(game: &Game) -> Option<Vec<Move>> {
    if let Some(outcome) = game.outcome() {
        return (outcome == Outcome::PlayerWins).then(Vec::new);
    }
    if turns::applies_to(game) {
        // A puzzle's one answer is easily missed, and its lines are few.
        let first_way = || Prover::default().prove_until(game, |_| true).ways.pop();
        let is_one_battle = game.rules().scenario().is_some();
        let proved = || is_one_battle.then(first_way)?.map(|way| way.moves);
        return turns::solve(game, PLANNING_BUDGET).or_else(proved);
    }
    let knowledge = knowledge_of(game.rules());
    let mut solver = Solver { budget: BUDGET / knowledge.cycle_cost(), knowledge };
    [1, 8, 64, 512, 4096].into_iter().find_map(|width| solver.beam(game, width))
}

/// As [`solve`] where planting takes no time, with about `budget` of work, in the units of
/// [`Search::with_budget`](crate::Search::with_budget).
#[doc(hidden)]
pub fn solve_within(game: &Game, budget: u64) -> Option<Vec<Move>> {
    turns::solve(game, budget)
}

struct Solver {
    knowledge: Arc<Knowledge>,
    budget: u32,
}

/// A game, and the moves that led to it.
#[derive(Clone)]
struct Line {
    game: Game,
    moves: Vec<Move>,
}

impl Line {
    /// The line after `chosen` and the catch that follows it.
    fn then(&self, chosen: Move, knowledge: &Knowledge) -> Option<Self> {
        let mut next = self.clone();
        next.game.play(chosen, &mut ()).ok()?;
        next.moves.push(chosen);
        if let Some(catch) = heuristic::catch(&next.game, knowledge) {
            next.game.play(catch, &mut ()).ok()?;
            next.moves.push(catch);
        }
        Some(next)
    }
}

impl Solver {
    /// Advances the `width` most promising lines a cycle at a time. Each is rated by playing it out
    /// by rule of thumb, and the first playout that wins is the answer.
    fn beam(&mut self, start: &Game, width: usize) -> Option<Vec<Move>> {
        let mut lines = vec![Line { game: start.clone(), moves: Vec::new() }];
        while !lines.is_empty() {
            let (mut rated, mut seen) = (Vec::new(), HashSet::new());
            for line in &lines {
                let nexts = candidates(&line.game, &self.knowledge)
                    .into_iter()
                    .filter_map(|it| line.then(it, &self.knowledge));
                for next in nexts.filter(|next| seen.insert(next.game.digest())) {
                    let Line { game: mut future, mut moves } = next.clone();
                    heuristic::play_on(&mut future, &self.knowledge, HORIZON, |it| moves.push(it));
                    if future.outcome() == Some(Outcome::PlayerWins) {
                        return Some(moves);
                    }
                    self.budget =
                        self.budget.saturating_sub(3 + future.cycle() - line.game.cycle());
                    if self.budget == 0 {
                        return None;
                    }
                    if next.game.outcome().is_none() {
                        rated.push((promise(&future), next));
                    }
                }
            }
            rated.sort_by_key(|(promise, _)| Reverse(*promise));
            lines = rated.into_iter().take(width).map(|(_, line)| line).collect();
        }
        None
    }
}

/// How near a lost game came to being won: how long it lasted, and what it had to show.
fn promise(lost: &Game) -> u32 {
    let assets: u32 = lost.objects().map(|object| object.kind().cost()).sum();
    10 * lost.cycle() + lost.coins() + assets + 2 * lost.score()
}

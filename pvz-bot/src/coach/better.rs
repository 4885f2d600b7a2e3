//! Looking for a better end from the start of a turn.

use pvz_commands::{Listing, Session};
use pvz_core::{Game, GameStatus, Move, Outcome};

use super::Turn;
use crate::{
    Bot, Greedy, Prover, puzzle_hint,
    turns::{self, Advice},
};

/// The work of a whole review, and the most and least that one turn gets.
const WORK: u64 = 37_500_000;
const MOST_A_TURN: u64 = 4_500_000;
const LEAST_A_TURN: u64 = 1_500_000;
const POSITIONS_OF_PROOF: u64 = 100_000;
/// Where the future is hidden, `greedy` plays so many imagined ones, and may lose a few.
pub(super) const TRIALS: u64 = 12;
const MOST_LOSSES: u64 = 3;
const MOST_MOVES: usize = 1000;

/// A way to end better than the player did.
pub(super) struct Better {
    pub moves: Vec<Move>,
    /// The stars that it wins, in a game that gives them.
    pub stars: Option<u8>,
    /// How many of the trial games it won, if it is no sure plan.
    pub trials: Option<u64>,
}

pub(super) struct Searcher<'a> {
    puzzle: Option<&'a Listing>,
    end: &'a Game,
    budget: u64,
    /// In a long battle, only one in so many turns is tried.
    pub stride: usize,
}

impl<'a> Searcher<'a> {
    pub fn new(session: &'a Session, turns: usize) -> Self {
        let (end, share) = (session.game(), WORK / turns.max(1) as u64);
        let stride = if end.rules().has_turns() { LEAST_A_TURN.div_ceil(share) } else { 1 };
        let budget = share.clamp(LEAST_A_TURN, MOST_A_TURN);
        Self { puzzle: session.puzzle(), end, budget, stride: stride as usize }
    }

    /// From the first of `turns`, which are the last ones played.
    pub fn find(&self, turns: &[Turn]) -> Option<Better> {
        let game = &turns.first()?.game;
        let moves = match self.puzzle {
            Some(puzzle) => puzzle_hint::winning_line(puzzle, game)?,
            None if turns::applies_to(game) => self.plan(game, turns)?,
            None => return by_trials(game),
        };
        let mut future = game.imagine(0);
        moves.iter().for_each(|chosen| _ = future.play(*chosen, &mut ()));
        let stars = future.outlook().stars;
        (stars.is_none() || stars > self.end.outlook().stars).then_some(Better {
            moves,
            stars,
            trials: None,
        })
    }

    /// It starts from what was played, so that it changes little.
    fn plan(&self, game: &Game, turns: &[Turn]) -> Option<Vec<Move>> {
        // A player's later moves may rest on what could not be seen yet.
        let known = if has_secrets(game) { &turns[..1] } else { turns };
        let played = known.iter().flat_map(|turn| &turn.played).filter(|it| !it.is_cheat());
        match turns::advise(game, &Vec::from_iter(played.copied()), self.budget) {
            Advice::Turn { verdict, plan, .. } if verdict.is_won => Some(plan),
            _ => None,
        }
    }

    /// Whether it is proved that a lost game could not be won from here.
    pub fn is_hopeless(&self, game: &Game) -> bool {
        if let Some(puzzle) = self.puzzle {
            return puzzle_hint::winning_line(puzzle, game).is_none();
        }
        let proof =
            || Prover::with_budget(POSITIONS_OF_PROOF).prove_until(&game.imagine(0), |_| true);
        self.end.outcome() == Some(Outcome::ZombiesWin)
            && game.rules().has_turns()
            && !has_secrets(game)
            && proof().can_be_won() == Some(false)
    }
}

fn has_secrets(game: &Game) -> bool {
    game.remaining_zombies() as usize > game.outlook().arrivals.len()
}

fn by_trials(game: &Game) -> Option<Better> {
    let (mut losses, mut moves) = (0, Vec::new());
    for sample in 0..TRIALS {
        let mut future = game.imagine(u64::from(game.cycle()) * TRIALS + sample);
        moves = Greedy.play_out(&mut future, MOST_MOVES);
        losses += u64::from(future.outcome() != Some(Outcome::PlayerWins));
        if losses > MOST_LOSSES {
            return None;
        }
    }
    Some(Better { moves, stars: None, trials: Some(TRIALS - losses) })
}

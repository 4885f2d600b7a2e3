//! Players for `pvz`: three fair [`Bot`]s, the commands [`Hint`] and [`Coach`], and [`solve`] and the
//! [`Prover`], which may peek.
//!
//! They know no plant, zombie or order by name. They try each plant on a scratch board, once for each
//! rule set, and so also play rules that they have never met.
//!
//! ```
//! use pvz_bot::{Bot, Greedy};
//! use pvz_core::{Game, GameStatus, Level, Outcome, Rules};
//!
//! let mut game = Game::new(&Rules::standard(), Level::Easy, 25);
//! Greedy.play_out(&mut game, 1000);
//! assert_eq!(game.outcome(), Some(Outcome::PlayerWins));
//! ```

mod candidates;
mod coach;
mod comparison;
mod errands;
mod greedy;
mod heuristic;
mod hint;
mod intentions;
mod knowledge;
mod lanes;
mod planting;
mod prover;
mod puzzle_hint;
mod random;
mod search;
mod solver;
mod study;
mod suggestion;
mod tiles;
mod turns;

pub use coach::Coach;
pub use greedy::Greedy;
pub use hint::{DeferredHint, Hint};
pub use intentions::Intentions;
pub use prover::{Proof, Prover, Purchase, Way};
use pvz_core::{Game, GameStatus, Move};
pub use random::Random;
pub use search::Search;
pub use solver::{fair_par, solve, solve_within};
pub use suggestion::Suggestion;

/// A player, whose choice must depend only on what can be seen of the game.
///
/// A clone of the game knows what will be drawn, so plan on [`Game::imagine`], and do not read the
/// game's seed or digest.
pub trait Bot: Send + Sync {
    /// A legal move that is no cheat. For a finished game it is [`Move::Wait`].
    fn choose(&self, game: &Game) -> Move;

    /// The move that [`play_out`](Self::play_out) would make, for as long as its moves are followed.
    /// In any other position it plans afresh, as [`choose`](Self::choose) does for every move.
    fn choose_with(&self, game: &Game, intentions: &mut Intentions) -> Move {
        _ = intentions;
        self.choose(game)
    }

    /// Plays until the game ends, or for `most` moves, and returns the moves made.
    fn play_out(&self, game: &mut Game, most: usize) -> Vec<Move> {
        choose_each(self, game, most)
    }
}

fn choose_each(bot: &(impl Bot + ?Sized), game: &mut Game, most: usize) -> Vec<Move> {
    let mut moves = Vec::new();
    while game.outcome().is_none() && moves.len() < most {
        let chosen = bot.choose(game);
        if game.play(chosen, &mut ()).is_err() {
            break;
        }
        moves.push(chosen);
    }
    moves
}

//! Players for `pvz`: three fair [`Bot`]s, the [`Hint`] command, and [`solve`], which may peek.
//!
//! They know no plant, zombie or order by name, so they also play rules that they have never met.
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
mod errands;
mod greedy;
mod hint;
mod knowledge;
mod lanes;
mod planting;
mod random;
mod search;
mod solver;

pub use greedy::Greedy;
pub use hint::Hint;
use pvz_core::{Game, GameStatus, Move};
pub use random::Random;
pub use search::Search;
pub use solver::solve;

/// A player. Its choice depends only on what can be seen of the game, so it never sees the future.
pub trait Bot: Send + Sync {
    /// A legal move that is no cheat. For a finished game it is [`Move::Wait`].
    fn choose(&self, game: &Game) -> Move;

    /// Plays until the game ends, or for `most` moves, and returns the moves made.
    fn play_out(&self, game: &mut Game, most: usize) -> Vec<Move> {
        let mut moves = Vec::new();
        while game.outcome().is_none() && moves.len() < most {
            let chosen = self.choose(game);
            if game.play(chosen, &mut ()).is_err() {
                break;
            }
            moves.push(chosen);
        }
        moves
    }
}

/// Spreads a small number over all 64 bits. The game's generator starts alike from nearby seeds.
fn scramble(number: u64) -> i64 {
    let mixed = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ (mixed >> 29)).wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_right(24).cast_signed()
}

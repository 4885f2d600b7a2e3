use pvz_core::{Game, GameStatus, JavaRandom, Move};
use rand::seq::IndexedRandom;

use crate::{Bot, turns};

/// Picks evenly among the legal moves.
#[derive(Clone, Copy, Debug, Default)]
pub struct Random {
    seed: u64,
}

impl Random {
    /// A player whose draws follow from `seed` and the game's cycle.
    pub fn new(seed: u64) -> Self {
        Self { seed }
    }
}

impl Bot for Random {
    fn choose(&self, game: &Game) -> Move {
        let mut turn = u64::from(game.cycle()) * 2 + u64::from(game.has_caught());
        if turns::applies_to(game) {
            // One cycle then has many moves, which must not all make the same draw.
            let board = game
                .objects()
                .fold(game.coins(), |sum, it| sum.wrapping_mul(31).wrapping_add(it.id().get()));
            turn ^= u64::from(board) << 20;
        }
        let mut random =
            JavaRandom::new(JavaRandom::scattered_seed(self.seed.rotate_left(32) ^ turn));
        // A rank sets the terms of a game, and is not for a bot to choose.
        let mut moves = game.legal_moves();
        moves.retain(|it| game.rules().ranks().is_none_or(|ranks| ranks.chosen_by(*it).is_none()));
        moves.choose(&mut random).copied().unwrap_or(Move::Wait)
    }
}

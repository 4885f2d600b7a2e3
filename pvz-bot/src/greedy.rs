use pvz_core::{Game, GameStatus, Move};

use crate::{Bot, study::knowledge_of, thumb};

/// Plays by rule of thumb: catch, grow while it is safe, and shore up the lane that falls soonest.
#[derive(Clone, Copy, Debug, Default)]
pub struct Greedy;

impl Bot for Greedy {
    fn choose(&self, game: &Game) -> Move {
        thumb::choose(game, &knowledge_of(game.rules()))
    }
}

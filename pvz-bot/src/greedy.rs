use pvz_core::{Game, GameStatus, Move};

use crate::{Bot, Intentions, choose_each, heuristic, study::knowledge_of, turns};

/// The work that it spends on a turn, where planting takes no time.
const GLANCE: u64 = 60_000;

/// Plays by rule of thumb: catch, grow while it is safe, and shore up the lane that falls soonest.
/// Where planting takes no time, it takes a quick look at a few dozen plans.
#[derive(Clone, Copy, Debug, Default)]
pub struct Greedy;

impl Bot for Greedy {
    fn choose(&self, game: &Game) -> Move {
        if turns::applies_to(game) {
            return turns::advise(game, &[], 4 * GLANCE).first_move();
        }
        heuristic::choose(game, &knowledge_of(game.rules()))
    }

    fn choose_with(&self, game: &Game, intentions: &mut Intentions) -> Move {
        intentions.next_move(game, GLANCE).unwrap_or_else(|| self.choose(game))
    }

    fn play_out(&self, game: &mut Game, most: usize) -> Vec<Move> {
        if turns::applies_to(game) {
            turns::play_out(game, most, GLANCE)
        } else {
            choose_each(self, game, most)
        }
    }
}

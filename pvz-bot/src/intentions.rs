use pvz_core::{Game, GameStatus, Move};

use crate::turns::{self, Planner};

/// What a bot means to do next, for a caller that asks it for one move at a time. Keep one for each
/// bot, and give it to [`Bot::choose_with`](crate::Bot::choose_with).
#[derive(Clone, Debug, Default)]
pub struct Intentions {
    planner: Planner,
    /// The moves of a turn, each with the key of the position in which it is due.
    turn: Vec<(u64, Move)>,
    /// The key of the position that they lead to.
    end: Option<u64>,
}

impl Intentions {
    /// The move that is due, with `budget` for planning a turn. There is none unless the game is
    /// going on, and planting takes no time.
    pub(crate) fn next_move(&mut self, game: &Game, budget: u64) -> Option<Move> {
        if !turns::applies_to(game) || game.outcome().is_some() {
            return None;
        }
        let here = key_of(game);
        if self.due_at(here).is_none() {
            self.plan_turn(game, here, budget);
        }
        Some(self.due_at(here).unwrap_or(Move::Wait))
    }

    fn due_at(&self, key: u64) -> Option<Move> {
        self.turn.iter().rfind(|(due, _)| *due == key).map(|(_, chosen)| *chosen)
    }

    fn plan_turn(&mut self, game: &Game, mut key: u64, budget: u64) {
        if self.end != Some(key) {
            self.planner = Planner::default();
        }
        self.turn.clear();
        // The clone knows the future, but serves only to know these positions again.
        let mut ahead = game.clone();
        for chosen in self.planner.next_moves(game, budget) {
            if ahead.play(chosen, &mut ()).is_err() {
                break;
            }
            self.turn.push((key, chosen));
            key = key_of(&ahead);
        }
        self.end = Some(key);
    }
}

/// It is the same for games that differ only in their secrets.
fn key_of(game: &Game) -> u64 {
    game.imagine(0).position_key()
}

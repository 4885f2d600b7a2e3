use pvz_core::{Game, GameStatus, Move};

use crate::{
    Bot, choose_each, heuristic,
    study::knowledge_of,
    turns::{self, Planner},
};

/// The work that it spends on a turn, where planting takes no time.
const GLANCE: u64 = 60_000;

/// Plays by rule of thumb: catch, grow while it is safe, and shore up the lane that falls soonest.
/// Where planting takes no time, it takes a quick look at a few dozen plans.
#[derive(Clone, Copy, Debug, Default)]
pub struct Greedy;

/// What [`Greedy`] means to do next, for a caller that asks it for one move at a time.
#[derive(Clone, Debug, Default)]
pub struct Intentions {
    planner: Planner,
    /// The moves of a turn, each with the key of the position in which it is due.
    turn: Vec<(u64, Move)>,
    /// The key of the position that they lead to.
    end: Option<u64>,
}

impl Greedy {
    /// The move that [`play_out`](Bot::play_out) would make, for as long as its moves are followed.
    /// In any other position it plans afresh, as [`choose`](Bot::choose) does for every move.
    pub fn choose_with(&self, game: &Game, intentions: &mut Intentions) -> Move {
        if !turns::applies_to(game) || game.outcome().is_some() {
            return self.choose(game);
        }
        let here = key_of(game);
        if intentions.due_at(here).is_none() {
            intentions.plan_turn(game, here);
        }
        intentions.due_at(here).unwrap_or(Move::Wait)
    }
}

impl Intentions {
    fn due_at(&self, key: u64) -> Option<Move> {
        self.turn.iter().rfind(|(due, _)| *due == key).map(|(_, chosen)| *chosen)
    }

    fn plan_turn(&mut self, game: &Game, mut key: u64) {
        if self.end != Some(key) {
            self.planner = Planner::default();
        }
        self.turn.clear();
        // The clone knows the future, but serves only to know these positions again.
        let mut ahead = game.clone();
        for chosen in self.planner.next_moves(game, GLANCE) {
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

impl Bot for Greedy {
    fn choose(&self, game: &Game) -> Move {
        if turns::applies_to(game) {
            return turns::advise(game, &[], 4 * GLANCE).first_move();
        }
        heuristic::choose(game, &knowledge_of(game.rules()))
    }

    fn play_out(&self, game: &mut Game, most: usize) -> Vec<Move> {
        if turns::applies_to(game) {
            turns::play_out(game, most, GLANCE)
        } else {
            choose_each(self, game, most)
        }
    }
}

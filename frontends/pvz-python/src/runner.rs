//! One environment: episode after episode, with rewards. The single and vector forms both use it.

use std::sync::Arc;

use pvz_core::{GameStatus, JavaRandom, Outcome};

use crate::{
    actions::PASS,
    episode::{self, Episode},
    error::Error,
    reward::Reward,
    task::Task,
};

/// The points of score that a shaped reward counts as much as a win.
const POINTS_A_WIN: f64 = 100.0;

/// What came of an action.
#[derive(Clone, Copy, Debug, Default)]
pub struct Step {
    pub reward: f64,
    pub is_terminal: bool,
    /// Only a batch counts steps. Gymnasium does so for a single environment.
    pub is_truncated: bool,
    pub is_won: bool,
    pub was_illegal: bool,
}

/// A runner's episode, and its place in the stream of seeds.
pub type Record = (episode::Record, u64);

#[derive(Clone, Debug)]
pub struct Runner {
    episode: Episode,
    reward: Reward,
    stream: u64,
}

impl Runner {
    pub fn new(task: Arc<Task>, reward: Reward) -> Self {
        Self { episode: Episode::new(task, 0), reward, stream: 0 }
    }

    pub fn episode(&self) -> &Episode {
        &self.episode
    }

    /// Starts the game of `game_seed`, or else the next of the stream, which `seed` starts afresh.
    pub fn reset(&mut self, seed: Option<u64>, game_seed: Option<i64>) {
        if let Some(seed) = seed {
            // Otherwise the stream of one seed would be that of its neighbour, one game later.
            self.stream = JavaRandom::scattered_seed(seed).cast_unsigned();
        }
        self.episode.restart(game_seed.unwrap_or_else(|| {
            self.stream = self.stream.wrapping_add(1);
            JavaRandom::scattered_seed(self.stream)
        }));
    }

    /// Takes an action, or passes if that is not allowed. A game that is over stays as it is.
    #[inline(always)]
    pub fn step(&mut self, action: i64) -> Step {
        let score = self.episode.game().score();
        let action = self.episode.task().actions.find(action);
        let was_illegal = action.is_none_or(|action| self.episode.attempt(action).is_err());
        let has_moved = !was_illegal || self.episode.attempt(PASS).is_ok();

        let game = self.episode.game();
        let reward = self.reward.of(score, game.score(), game.outcome(), POINTS_A_WIN);
        let reward = if has_moved { reward } else { 0.0 };
        let is_won = game.outcome() == Some(Outcome::PlayerWins);
        Step {
            reward,
            is_terminal: game.outcome().is_some(),
            is_truncated: false,
            is_won,
            was_illegal,
        }
    }

    pub fn record(&self) -> Record {
        (self.episode.record(), self.stream)
    }

    pub fn restore(&mut self, (episode, stream): Record) -> Result<(), Error> {
        self.episode = Episode::replay(Arc::clone(self.episode.task()), episode)?;
        self.stream = stream;
        Ok(())
    }
}

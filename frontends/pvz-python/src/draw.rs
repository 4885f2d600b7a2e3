//! A game that is drawn before the reset that will want it.

use std::sync::{Arc, Mutex};

use pvz_core::Game;

use crate::source::Source;

#[derive(Debug)]
pub struct Draw {
    source: Arc<Source>,
    seed: i64,
    game: Mutex<Option<Game>>,
}

impl Draw {
    pub fn new(source: Arc<Source>, seed: i64) -> Self {
        Self { source, seed, game: Mutex::default() }
    }

    /// The game, if it is the one that is wanted, and is ready. This never waits.
    pub fn take(&self, source: &Arc<Source>, seed: i64) -> Option<Game> {
        let is_wanted = Arc::ptr_eq(&self.source, source) && self.seed == seed;
        is_wanted.then(|| self.game.try_lock().ok()?.take())?
    }

    #[inline]
    pub fn prefetch(&self) {
        pvz_core::prefetch(self, size_of::<Self>());
    }

    /// The reset meets any error for itself.
    pub fn run(&self) {
        if let Ok(mut game) = self.game.try_lock() {
            *game = self.source.start(self.seed).ok();
        }
    }
}

//! Telling equal positions, for a search.

use std::hash::{DefaultHasher, Hash, Hasher};

use pvz_core::GameStatus;

use crate::{episode::Episode, frame::Frame};

impl Episode {
    /// A hash of all that decides how it goes on. The engine's key covers what is hidden, but only
    /// tells apart the positions of one game. The frame adds the game's terms and its kinds' figures.
    pub fn key(&self) -> u64 {
        let (game, mut key) = (self.game(), DefaultHasher::new());
        let Frame { planes, scalars, mask } = Frame::of(self);
        (game.position_key(), game.rules().name(), game.rules().revision()).hash(&mut key);
        (game.level(), planes, mask).hash(&mut key);
        Vec::from_iter(scalars.into_iter().map(f32::to_bits)).hash(&mut key);
        key.finish()
    }
}

//! What the page keeps between visits, in the formats of the `pvz` program.

mod folder;
mod game;
mod store;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use folder::{Folder, StoredText, Writer};
pub use game::{File, GameStorage};
#[cfg(target_arch = "wasm32")]
pub use store::Store;
pub use store::{MemoryStore, SharedStore};

/// All that a player has stored, and where each thing is.
#[derive(Clone)]
pub struct PlayerData {
    pub store: SharedStore,
    stamp: fn() -> String,
}

impl PlayerData {
    const LAST_GAME: &str = "last-game.json";

    /// `stamp` gives a text that is unique, and sorts after any that it gave before.
    pub fn new(store: SharedStore, stamp: fn() -> String) -> Self {
        Self { store, stamp }
    }

    /// Data that nobody else sees, for reading a game without storing it.
    pub fn scratch() -> Self {
        Self::new(MemoryStore::shared(), String::new)
    }

    /// The journals of unfinished games.
    pub fn games(&self) -> Folder {
        Folder::new(self.store.clone(), "games/", self.stamp)
    }

    /// The scenarios that the player has made.
    pub fn drafts(&self) -> Folder {
        Folder::new(self.store.clone(), "scenarios/", self.stamp)
    }

    pub fn stored(&self, key: &str) -> Option<StoredText> {
        Some(StoredText { key: key.to_owned(), text: self.store.get(key).ok()?? })
    }

    /// The save of the last game to end.
    pub fn last_game(&self) -> Option<File> {
        self.stored(Self::LAST_GAME).map(File::from)
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

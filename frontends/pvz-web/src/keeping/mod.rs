//! What the page keeps between visits, in the formats of the `pvz` program.

mod keeper;
mod slot;
mod store;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use keeper::{File, Keeper};
pub use slot::{Kept, Shelf, Slot};
#[cfg(target_arch = "wasm32")]
pub use store::Store;
pub use store::{MemoryStore, SharedStore};

/// A store, and where things are in it.
#[derive(Clone)]
pub struct Locker {
    pub store: SharedStore,
    stamp: fn() -> String,
}

impl Locker {
    const LAST_GAME: &str = "last-game.json";

    /// `stamp` gives a text that is unique, and sorts after any that it gave before.
    pub fn new(store: SharedStore, stamp: fn() -> String) -> Self {
        Self { store, stamp }
    }

    /// A locker that nobody else sees, for reading a game without keeping it.
    pub fn scratch() -> Self {
        Self::new(MemoryStore::shared(), String::new)
    }

    /// The journals of unfinished games.
    pub fn games(&self) -> Shelf {
        Shelf::new(self.store.clone(), "games/", self.stamp)
    }

    /// The scenarios that the player has made.
    pub fn drafts(&self) -> Shelf {
        Shelf::new(self.store.clone(), "scenarios/", self.stamp)
    }

    pub fn kept(&self, key: &str) -> Option<Kept> {
        Some(Kept { key: key.to_owned(), text: self.store.get(key).ok()?? })
    }

    /// The save of the last game to end.
    pub fn last_game(&self) -> Option<File> {
        self.kept(Self::LAST_GAME).map(File::from)
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

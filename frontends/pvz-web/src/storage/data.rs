use super::{
    folder::{Folder, StoredText},
    store::{MemoryStore, SharedStore},
};

pub const LAST_GAME: &str = "last-game.json";
pub const THEME: &str = "theme";
pub const MOTION: &str = "motion";

/// All that a player has stored, and where each thing is.
#[derive(Clone)]
pub struct PlayerData {
    pub store: SharedStore,
    stamp: fn() -> String,
}

impl PlayerData {
    /// `stamp` gives a text that is unique, and sorts after any that it gave before.
    pub fn new(store: SharedStore, stamp: fn() -> String) -> Self {
        Self { store, stamp }
    }

    /// Data that nobody else sees, for reading a game without storing it.
    pub fn scratch() -> Self {
        Self::new(MemoryStore::shared(), String::new)
    }

    /// A copy in memory.
    pub fn copy(&self) -> Self {
        let copy = Self::new(MemoryStore::shared(), self.stamp);
        for StoredText { key, text } in self.store.keys().iter().filter_map(|key| self.stored(key))
        {
            _ = copy.store.set(&key, &text);
        }
        copy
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
    pub fn last_game(&self) -> Option<StoredText> {
        self.stored(LAST_GAME)
    }
}

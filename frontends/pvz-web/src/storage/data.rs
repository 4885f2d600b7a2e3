use pvz_commands::{Date, Document, StorageError, Time};

use super::{
    folder::{Folder, StoredText},
    store::{MemoryStore, SharedStore},
};

pub const LAST_GAME: &str = "last-game.json";
pub const THEME: &str = "theme";
pub const MOTION: &str = "motion";
const PENDING: [Document<'_>; 5] = [
    Document::PendingProgress,
    Document::PendingRecords,
    Document::PendingDaily,
    Document::PendingRuns,
    Document::PendingPast,
];

/// All that a player has stored, and where each thing is.
#[derive(Clone)]
pub struct PlayerData {
    pub store: SharedStore,
    /// Where results wait while the store is full.
    overflow: SharedStore,
    stamp: fn() -> String,
    pub clock: fn() -> Time,
}

impl PlayerData {
    /// `stamp` gives a text that is unique, starts with the time and sorts after any that it gave before.
    pub fn new(store: SharedStore, stamp: fn() -> String, clock: fn() -> Time) -> Self {
        Self { store, overflow: MemoryStore::shared(), stamp, clock }
    }

    pub fn with_overflow(self, overflow: SharedStore) -> Self {
        Self { overflow, ..self }
    }

    pub fn today(&self) -> Date {
        (self.clock)().date()
    }

    pub fn read(&self, document: Document<'_>) -> Result<Option<String>, StorageError> {
        let key = document.file_name();
        self.overflow.get(key)?.map_or_else(|| self.store.get(key), |text| Ok(Some(text)))
    }

    pub fn write(&self, document: Document<'_>, text: &str) -> Result<(), StorageError> {
        let key = document.file_name();
        if document != Document::Past {
            self.store.make_lasting();
        }
        match self.store.set(key, text) {
            Err(_) if PENDING.contains(&document) => self.overflow.set(key, text),
            written => written.map(|()| self.overflow.remove(key)),
        }
    }

    /// Tries again to store the results that wait, and says whether all are stored now.
    pub fn secure(&self) -> bool {
        let waiting = |document: Document<'_>| self.overflow.get(document.file_name()).ok()?;
        for document in PENDING {
            _ = waiting(document).map(|text| self.write(document, &text));
        }
        PENDING.into_iter().all(|document| waiting(document).is_none_or(|text| text.is_empty()))
    }

    /// Data that nobody else sees, for reading a game without storing it.
    pub fn scratch() -> Self {
        Self::new(MemoryStore::shared(), String::new, Time::default)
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

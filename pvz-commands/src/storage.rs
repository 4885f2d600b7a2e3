use std::collections::BTreeMap;

use crate::Time;

/// Something that a [`Storage`] keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Document<'a> {
    /// A save, under the name that the player gave.
    Save(&'a str),
    /// The records of every rule set with extras.
    Records,
    /// The course's `record.txt`.
    CourseRecords,
    /// The stars won in built-in scenarios.
    Progress,
    /// Records that were set while [`Records`](Self::Records) could not take them.
    PendingRecords,
    /// Stars that were won while [`Progress`](Self::Progress) could not take them.
    PendingProgress,
    /// The results of daily runs.
    Daily,
    /// Daily results that came while [`Daily`](Self::Daily) could not take them.
    PendingDaily,
    /// The games that have ended or been given up.
    Past,
    /// Those that came while [`Past`](Self::Past) could not take them.
    PendingPast,
    /// The latest runs, and the highest ranks that have been won.
    Runs,
    /// Runs that ended while [`Runs`](Self::Runs) could not take them.
    PendingRuns,
}

impl<'a> Document<'a> {
    /// Its usual file name.
    pub fn file_name(self) -> &'a str {
        match self {
            Self::Save(name) => name,
            Self::Records => "records.json",
            Self::CourseRecords => "record.txt",
            Self::Progress => "progress.json",
            Self::PendingRecords => "records-pending.json",
            Self::PendingProgress => "progress-pending.json",
            Self::Daily => "daily.json",
            Self::PendingDaily => "daily-pending.json",
            Self::Past => "past.json",
            Self::PendingPast => "past-pending.json",
            Self::Runs => "runs.json",
            Self::PendingRuns => "runs-pending.json",
        }
    }
}

/// Texts that a [`Storage`] keeps under names of its own choosing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Collection {
    /// The journals of unfinished games.
    Games,
    /// The save of the last game to end. Adding one replaces it.
    LastGame,
    /// The scenarios that the player has made.
    Scenarios,
}

/// One text of a [`Collection`].
#[derive(Clone, Debug)]
pub struct Item {
    /// What the storage calls it, also in messages.
    pub name: String,
    /// What it holds.
    pub bytes: Result<Vec<u8>, StorageError>,
    /// When it was added, if its name says. This orders the games that hold no time of their own.
    pub added: Time,
}

/// Why a [`Storage`] could not do what was asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StorageError {
    /// This storage does not keep such documents at all.
    #[error("this frontend uses no files")]
    Unavailable,
    /// It tried, and failed for this reason.
    #[error("{0}")]
    Failed(String),
}

/// Where a frontend keeps things. The formats are this crate's business; a storage sees bytes.
#[allow(unused_variables)]
pub trait Storage: Send {
    /// Reads a document, if it exists. It need not read on once it has more than `limit` bytes.
    ///
    /// # Errors
    ///
    /// If the document exists and cannot be read.
    fn read(&self, document: Document<'_>, limit: usize) -> Result<Option<Vec<u8>>, StorageError>;

    /// Replaces a document, whole or not at all.
    ///
    /// # Errors
    ///
    /// If the old one, or none, is still in place.
    fn write(&self, document: Document<'_>, text: &str) -> Result<(), StorageError>;

    /// Runs `work` while no other game can do the same for this document.
    ///
    /// # Errors
    ///
    /// If `work` was not run.
    fn exclusively(
        &self,
        document: Document<'_>,
        work: &mut dyn FnMut(),
    ) -> Result<(), StorageError> {
        work();
        Ok(())
    }

    /// Whether a win should be written to this book of records.
    fn keeps_records(&self, book: Document<'_>) -> bool {
        true
    }

    /// What to call a document in a message.
    fn describe(&self, document: Document<'_>) -> String {
        document.file_name().to_owned()
    }

    /// Where each move is autosaved, if anywhere.
    fn journal(&mut self) -> Option<&mut dyn Journal> {
        None
    }

    /// All of a collection, the oldest first. One that the frontend does not keep is empty.
    fn list(&self, collection: Collection) -> Vec<Item> {
        Vec::new()
    }

    /// Stores a text as the newest of a collection.
    ///
    /// # Errors
    ///
    /// If it was not stored.
    fn add(&self, collection: Collection, text: &str) -> Result<(), StorageError> {
        Err(StorageError::Unavailable)
    }

    /// Removes a journal that a later copy of its game has replaced, unless it is in use or has changed.
    fn remove_game(&self, listed: &Item) {}

    /// The preferences that the player has set, by name.
    fn settings(&self) -> BTreeMap<String, String> {
        BTreeMap::new()
    }

    /// Takes an imported preference, if it knows it. None that the player has set is offered.
    fn offer_setting(&self, name: &str, value: &str) {}
}

/// The autosave of the game in play. [`Controller::resume`](crate::Controller::resume) reads it.
pub trait Journal {
    /// Replaces this game's journal with `text`, whole or not at all, starting one if need be.
    ///
    /// # Errors
    ///
    /// If the old one, or none, is still in place.
    fn rewrite(&mut self, text: &str) -> Result<(), StorageError>;

    /// Adds `text` to the end. It may be torn by a crash.
    ///
    /// # Errors
    ///
    /// If not all of it was added.
    fn append(&mut self, text: &str) -> Result<(), StorageError>;

    /// Whether what has been written is still there. If not, it is written afresh.
    fn is_kept(&self) -> bool {
        true
    }

    /// The game is over, or undone to its start: its journal can go.
    fn discard(&mut self);

    /// Another game begins: this one's journal is to be kept as it is.
    fn set_aside(&mut self);
}

/// A [`Storage`] that refuses everything.
#[derive(Clone, Copy, Debug, Default)]
pub struct NoStorage;

impl Storage for NoStorage {
    fn read(&self, _: Document<'_>, _: usize) -> Result<Option<Vec<u8>>, StorageError> {
        Err(StorageError::Unavailable)
    }

    fn write(&self, _: Document<'_>, _: &str) -> Result<(), StorageError> {
        Err(StorageError::Unavailable)
    }

    fn keeps_records(&self, _: Document<'_>) -> bool {
        false
    }
}

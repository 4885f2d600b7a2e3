use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use crate::{Document, Journal, Storage, StorageError};

/// A [`Storage`] in memory, by file name. Clones share their contents.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage(Arc<Mutex<BTreeMap<String, Vec<u8>>>>);

impl MemoryStorage {
    /// The name under which the journal of the game in play is kept.
    pub const JOURNAL: &str = "journal";

    fn files(&self) -> MutexGuard<'_, BTreeMap<String, Vec<u8>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What is kept under `name`.
    pub fn get(&self, name: &str) -> Option<Vec<u8>> {
        self.files().get(name).cloned()
    }

    /// Keeps `bytes` under `name`.
    pub fn set(&self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.files().insert(name.to_owned(), bytes.into());
    }
}

impl Storage for MemoryStorage {
    fn read(&self, document: Document<'_>, _: usize) -> Result<Option<Vec<u8>>, StorageError> {
        Ok(self.get(document.file_name()))
    }

    fn write(&self, document: Document<'_>, text: &str) -> Result<(), StorageError> {
        self.set(document.file_name(), text);
        Ok(())
    }

    fn journal(&mut self) -> Option<&mut dyn Journal> {
        Some(self)
    }
}

impl Journal for MemoryStorage {
    fn rewrite(&mut self, text: &str) -> Result<(), StorageError> {
        self.set(Self::JOURNAL, text);
        Ok(())
    }

    fn append(&mut self, text: &str) -> Result<(), StorageError> {
        self.files().entry(Self::JOURNAL.to_owned()).or_default().extend(text.as_bytes());
        Ok(())
    }

    fn is_kept(&self) -> bool {
        self.files().contains_key(Self::JOURNAL)
    }

    fn discard(&mut self) {
        self.files().remove(Self::JOURNAL);
    }

    fn set_aside(&mut self) {
        let mut files = self.files();
        if let Some(journal) = files.remove(Self::JOURNAL) {
            let name = format!("{}-{}", Self::JOURNAL, files.len());
            files.insert(name, journal);
        }
    }
}

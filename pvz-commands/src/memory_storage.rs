use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use crate::{Collection, Document, Item, Journal, Storage, StorageError, Time};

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

    fn free_name(&self, collection: Collection) -> String {
        let mut names = (0_usize..).map(|number| format!("{}-{number}", prefix(collection)));
        names.find(|name| !self.files().contains_key(name)).unwrap_or_default()
    }
}

fn prefix(collection: Collection) -> &'static str {
    match collection {
        Collection::Games => MemoryStorage::JOURNAL,
        Collection::LastGame => "last-game.json",
        Collection::Scenarios => "scenario",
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

    fn list(&self, collection: Collection) -> Vec<Item> {
        let item = |(name, bytes): (&String, &Vec<u8>)| Item {
            name: name.clone(),
            bytes: Ok(bytes.clone()),
            added: Time::default(),
        };
        self.files().iter().filter(|it| it.0.starts_with(prefix(collection))).map(item).collect()
    }

    fn add(&self, collection: Collection, text: &str) -> Result<(), StorageError> {
        match collection {
            Collection::LastGame => self.set(prefix(collection), text),
            _ => self.set(&self.free_name(collection), text),
        }
        Ok(())
    }

    fn remove_game(&self, listed: &Item) {
        self.files().remove(&listed.name);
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
        let journal = self.files().remove(Self::JOURNAL);
        journal.into_iter().for_each(|it| self.set(&self.free_name(Collection::Games), it));
    }
}

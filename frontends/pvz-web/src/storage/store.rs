use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use pvz_commands::StorageError;

/// Texts by key, as a browser keeps them. Other tabs may change them at any time.
pub trait Store: Send + Sync {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError>;
    /// Replaces a text, whole or not at all.
    fn set(&self, key: &str, text: &str) -> Result<(), StorageError>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
    /// Asks that it not be cleared to make room, since it now holds something of worth.
    fn make_lasting(&self) {}
}

pub type SharedStore = Arc<dyn Store>;

/// A store that lasts as long as the page, for a browser that allows no other.
#[derive(Default)]
pub struct MemoryStore(Mutex<BTreeMap<String, String>>);

impl MemoryStore {
    pub fn shared() -> SharedStore {
        Arc::new(Self::default())
    }
}

impl Store for MemoryStore {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        Ok(locked(&self.0).get(key).cloned())
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        locked(&self.0).insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        locked(&self.0).remove(key);
    }

    fn keys(&self) -> Vec<String> {
        locked(&self.0).keys().cloned().collect()
    }
}

pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

//! How tabs share a store without locks: each writes only over what it wrote or read itself.

use pvz_commands::StorageError;
use serde::{Deserialize, Serialize};

use super::store::SharedStore;

/// A text as it stood under its key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredText {
    pub key: String,
    pub text: String,
}

/// Texts of one sort, under keys that sort by age.
#[derive(Clone)]
pub struct Folder {
    store: SharedStore,
    prefix: &'static str,
    /// A text that is unique, and sorts after any that it gave before.
    stamp: fn() -> String,
}

impl Folder {
    pub fn new(store: SharedStore, prefix: &'static str, stamp: fn() -> String) -> Self {
        Self { store, prefix, stamp }
    }

    /// All that is in it: the last to be written, and then the newest first.
    pub fn all(&self) -> impl Iterator<Item = StoredText> + use<> {
        let (store, latest) = (self.store.clone(), self.latest().map(|stored| stored.key));
        let mut keys = store.keys();
        keys.retain(|key| key.starts_with(self.prefix));
        keys.sort_by_key(|key| (Some(key) == latest.as_ref(), key.clone()));
        keys.into_iter()
            .rev()
            .filter_map(move |key| Some(StoredText { text: store.get(&key).ok()??, key }))
    }

    /// The last to be written, unless it has been removed since.
    fn latest(&self) -> Option<StoredText> {
        let key = self.store.get(&self.latest_key()).ok()??;
        Some(StoredText { text: self.store.get(&key).ok()??, key })
    }

    /// Removes a text, unless another tab has changed it since.
    pub fn remove(&self, stored: &StoredText) {
        if self.holds(stored) {
            self.store.remove(&stored.key);
        }
    }

    /// A writer of one text, which goes on from `stored` if there is one.
    pub fn writer(&self, stored: Option<StoredText>) -> Writer {
        Writer { folder: self.clone(), stored }
    }

    fn holds(&self, stored: &StoredText) -> bool {
        self.store.get(&stored.key).is_ok_and(|text| text.as_ref() == Some(&stored.text))
    }

    fn latest_key(&self) -> String {
        format!("latest/{}", self.prefix)
    }
}

/// Writes one text for this tab. If another tab changes it, this one moves to a new key.
pub struct Writer {
    folder: Folder,
    stored: Option<StoredText>,
}

impl Writer {
    pub fn stored(&self) -> Option<&StoredText> {
        self.stored.as_ref()
    }

    /// Whether the folder has what this tab last saw there.
    pub fn is_intact(&self) -> bool {
        self.stored.as_ref().is_some_and(|stored| self.folder.holds(stored))
    }

    pub fn write(&mut self, text: String) -> Result<(), StorageError> {
        let Folder { store, prefix, stamp } = &self.folder;
        let own_key = self.stored.as_ref().filter(|_| self.is_intact()).map(|it| it.key.clone());
        let key = own_key.unwrap_or_else(|| format!("{prefix}{}", stamp()));
        store.set(&key, &text)?;
        // Without this the folder is only in another order.
        _ = store.set(&self.folder.latest_key(), &key);
        self.stored = Some(StoredText { key, text });
        Ok(())
    }

    /// Leaves the text in the folder, so that the next goes elsewhere.
    pub fn release(&mut self) {
        self.stored = None;
    }

    pub fn clear(&mut self) {
        if let Some(stored) = self.stored.take() {
            self.folder.remove(&stored);
        }
    }
}

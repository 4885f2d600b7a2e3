//! How tabs share a store without locks: each writes only over what it wrote or read itself.

use pvz_commands::StorageError;
use serde::{Deserialize, Serialize};

use super::SharedStore;

/// A text as it stood under its key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kept {
    pub key: String,
    pub text: String,
}

/// Texts of one sort, under keys that sort by age.
#[derive(Clone)]
pub struct Shelf {
    store: SharedStore,
    prefix: &'static str,
    /// A text that is unique, and sorts after any that it gave before.
    stamp: fn() -> String,
}

impl Shelf {
    pub fn new(store: SharedStore, prefix: &'static str, stamp: fn() -> String) -> Self {
        Self { store, prefix, stamp }
    }

    /// All that is on it: the last to be written, and then the newest first.
    pub fn all(&self) -> impl Iterator<Item = Kept> + use<> {
        let (store, latest) = (self.store.clone(), self.latest().map(|kept| kept.key));
        let mut keys = store.keys();
        keys.retain(|key| key.starts_with(self.prefix));
        keys.sort_by_key(|key| (Some(key) == latest.as_ref(), key.clone()));
        keys.into_iter()
            .rev()
            .filter_map(move |key| Some(Kept { text: store.get(&key).ok()??, key }))
    }

    /// The last to be written, unless it has been removed since.
    pub fn latest(&self) -> Option<Kept> {
        let key = self.store.get(&self.latest_key()).ok()??;
        Some(Kept { text: self.store.get(&key).ok()??, key })
    }

    /// Removes a text, unless another tab has changed it since.
    pub fn remove(&self, kept: &Kept) {
        if self.holds(kept) {
            self.store.remove(&kept.key);
        }
    }

    /// A place for one text, which goes on from `kept` if there is one.
    pub fn slot(&self, kept: Option<Kept>) -> Slot {
        Slot { shelf: self.clone(), kept }
    }

    fn holds(&self, kept: &Kept) -> bool {
        self.store.get(&kept.key).is_ok_and(|text| text.as_ref() == Some(&kept.text))
    }

    fn latest_key(&self) -> String {
        format!("latest/{}", self.prefix)
    }
}

/// This tab's place on a shelf. If another tab writes there, this one moves to a new key.
pub struct Slot {
    shelf: Shelf,
    kept: Option<Kept>,
}

impl Slot {
    pub fn kept(&self) -> Option<&Kept> {
        self.kept.as_ref()
    }

    /// Whether the shelf has what this tab last saw there.
    pub fn is_intact(&self) -> bool {
        self.kept.as_ref().is_some_and(|kept| self.shelf.holds(kept))
    }

    pub fn write(&mut self, text: String) -> Result<(), StorageError> {
        let Shelf { store, prefix, stamp } = &self.shelf;
        let own_key = self.kept.as_ref().filter(|_| self.is_intact()).map(|it| it.key.clone());
        let key = own_key.unwrap_or_else(|| format!("{prefix}{}", stamp()));
        store.set(&key, &text)?;
        // Without this the shelf is only in another order.
        _ = store.set(&self.shelf.latest_key(), &key);
        self.kept = Some(Kept { key, text });
        Ok(())
    }

    /// Leaves the text on the shelf, so that the next goes elsewhere.
    pub fn release(&mut self) {
        self.kept = None;
    }

    pub fn clear(&mut self) {
        if let Some(kept) = self.kept.take() {
            self.shelf.remove(&kept);
        }
    }
}

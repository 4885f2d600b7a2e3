use std::sync::{Arc, Mutex};

use pvz_commands::{Document, Journal, Storage, StorageError};

use super::{Kept, Locker, Slot, locked};

/// A file on its way into the page or out of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl From<Kept> for File {
    fn from(Kept { key, text }: Kept) -> Self {
        Self { name: key.replace('/', "-"), bytes: text.into() }
    }
}

/// One game's [`Storage`]. Clones share it.
///
/// A page has no folder of saves, so a save is only passed through: from a link or an upload, and
/// to a download.
#[derive(Clone)]
pub struct Keeper {
    locker: Locker,
    journal: Arc<Mutex<Slot>>,
    in_transit: Arc<Mutex<Option<File>>>,
}

impl Keeper {
    pub fn new(locker: &Locker, journal: Option<Kept>) -> Self {
        let journal = Arc::new(Mutex::new(locker.games().slot(journal)));
        Self { locker: locker.clone(), journal, in_transit: Arc::default() }
    }

    /// The journal as this tab last wrote it.
    pub fn kept(&self) -> Option<Kept> {
        locked(&self.journal).kept().cloned()
    }

    /// Makes a save ready to be loaded, once.
    pub fn bring(&self, save: File) {
        *locked(&self.in_transit) = Some(save);
    }

    /// The save that has just been written.
    pub fn take_save(&self) -> Option<File> {
        locked(&self.in_transit).take()
    }
}

impl Storage for Keeper {
    fn read(&self, document: Document<'_>, _: usize) -> Result<Option<Vec<u8>>, StorageError> {
        Ok(match document {
            Document::Save(name) => {
                self.take_save().filter(|it| it.name == name).map(|it| it.bytes)
            }
            _ => self.locker.store.get(document.file_name())?.map(String::into_bytes),
        })
    }

    fn write(&self, document: Document<'_>, text: &str) -> Result<(), StorageError> {
        let Document::Save(name) = document else {
            return self.locker.store.set(document.file_name(), text);
        };
        self.bring(File { name: name.to_owned(), bytes: text.into() });
        Ok(())
    }

    fn journal(&mut self) -> Option<&mut dyn Journal> {
        Some(self)
    }
}

impl Journal for Keeper {
    fn rewrite(&mut self, text: &str) -> Result<(), StorageError> {
        locked(&self.journal).write(text.to_owned())
    }

    fn append(&mut self, text: &str) -> Result<(), StorageError> {
        let so_far = self.kept().map(|kept| kept.text).unwrap_or_default();
        self.rewrite(&(so_far + text))
    }

    fn is_kept(&self) -> bool {
        locked(&self.journal).is_intact()
    }

    fn discard(&mut self) {
        locked(&self.journal).clear();
    }

    fn conclude(&mut self, save: &str) -> Result<(), StorageError> {
        self.locker.store.set(Locker::LAST_GAME, save)
    }

    fn set_aside(&mut self) {
        locked(&self.journal).release();
    }
}

use std::sync::{Arc, Mutex};

use pvz_commands::{Document, Journal, Storage, StorageError};

use super::{
    data::{LAST_GAME, PlayerData},
    folder::{StoredText, Writer},
    store::locked,
};

/// A file on its way into the page or out of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl From<StoredText> for File {
    fn from(StoredText { key, text }: StoredText) -> Self {
        Self { name: key.replace('/', "-"), bytes: text.into() }
    }
}

/// One game's [`Storage`]. Clones share it.
///
/// A page has no folder of saves, so a save is only passed through: from a link or an upload, and
/// to a download.
#[derive(Clone)]
pub struct GameStorage {
    pub(super) data: PlayerData,
    journal: Arc<Mutex<Writer>>,
    in_transit: Arc<Mutex<Option<File>>>,
}

impl GameStorage {
    pub fn new(data: &PlayerData, journal: Option<StoredText>) -> Self {
        let journal = Arc::new(Mutex::new(data.games().writer(journal)));
        Self { data: data.clone(), journal, in_transit: Arc::default() }
    }

    /// The journal as this tab last wrote it.
    pub fn stored(&self) -> Option<StoredText> {
        locked(&self.journal).stored().cloned()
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

impl Storage for GameStorage {
    fn read(&self, document: Document<'_>, _: usize) -> Result<Option<Vec<u8>>, StorageError> {
        Ok(match document {
            Document::Save(name) => {
                self.take_save().filter(|it| it.name == name).map(|it| it.bytes)
            }
            _ => self.data.read(document)?.map(String::into_bytes),
        })
    }

    fn write(&self, document: Document<'_>, text: &str) -> Result<(), StorageError> {
        let Document::Save(name) = document else {
            return self.data.write(document, text);
        };
        self.bring(File { name: name.to_owned(), bytes: text.into() });
        Ok(())
    }

    fn journal(&mut self) -> Option<&mut dyn Journal> {
        Some(self)
    }
}

impl Journal for GameStorage {
    fn rewrite(&mut self, text: &str) -> Result<(), StorageError> {
        locked(&self.journal).write(text.to_owned())
    }

    fn append(&mut self, text: &str) -> Result<(), StorageError> {
        let so_far = self.stored().map(|stored| stored.text).unwrap_or_default();
        self.rewrite(&(so_far + text))
    }

    fn is_kept(&self) -> bool {
        locked(&self.journal).is_intact()
    }

    fn discard(&mut self) {
        locked(&self.journal).clear();
    }

    fn conclude(&mut self, save: &str) -> Result<(), StorageError> {
        self.data.store.set(LAST_GAME, save)
    }

    fn set_aside(&mut self) {
        locked(&self.journal).release();
    }
}

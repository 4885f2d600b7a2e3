use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex},
};

use pvz_commands::{Collection, Document, Item, Journal, Storage, StorageError, Time};

use super::{
    data::{LAST_GAME, MOTION, PlayerData, THEME},
    folder::{StoredText, Writer},
    store::locked,
};

const SETTINGS: [&str; 2] = [THEME, MOTION];
const MAX_SETTING_BYTES: usize = 40;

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
    data: PlayerData,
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

    fn list(&self, collection: Collection) -> Vec<Item> {
        let newest_first: Vec<StoredText> = match collection {
            Collection::Games => self.data.games().all().collect(),
            Collection::Scenarios => self.data.drafts().all().collect(),
            Collection::LastGame => self.data.last_game().into_iter().collect(),
            _ => Vec::new(),
        };
        let item = |StoredText { key, text }: StoredText| {
            let stamp = key.split(['/', '-']).nth(1).and_then(|millis| millis.parse().ok());
            Item { added: Time(stamp.unwrap_or(0)), name: key, bytes: Ok(text.into()) }
        };
        newest_first.into_iter().rev().map(item).collect()
    }

    fn add(&self, collection: Collection, text: &str) -> Result<(), StorageError> {
        match collection {
            Collection::Games => self.data.games().writer(None).write(text.to_owned()),
            Collection::Scenarios => self.data.drafts().writer(None).write(text.to_owned()),
            Collection::LastGame => self.data.store.set(LAST_GAME, text),
            _ => Err(StorageError::Unavailable),
        }
    }

    fn remove_game(&self, listed: &Item) {
        let is_unchanged = |it: &StoredText| listed.bytes.as_deref() == Ok(it.text.as_bytes());
        if self.data.stored(&listed.name).is_some_and(|it| is_unchanged(&it)) {
            self.data.store.remove(&listed.name);
        }
    }

    fn settings(&self) -> BTreeMap<String, String> {
        let stored = SETTINGS.iter().filter_map(|key| self.data.stored(key));
        stored.map(|it| (it.key, it.text)).collect()
    }

    fn offer_setting(&self, name: &str, value: &str) {
        if SETTINGS.contains(&name) && value.len() <= MAX_SETTING_BYTES {
            _ = self.data.store.set(name, value);
        }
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

    fn set_aside(&mut self) {
        locked(&self.journal).release();
    }
}

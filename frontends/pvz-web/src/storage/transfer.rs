//! What an export takes from the page, and where an import puts it.

use std::collections::BTreeMap;

use pvz_commands::{
    StorageError,
    transfer::{Collection, Collections, Item},
};

use super::{
    data::{LAST_GAME, MOTION, THEME},
    folder::StoredText,
    game::GameStorage,
};

const SETTINGS: [&str; 2] = [THEME, MOTION];
const MAX_SETTING_BYTES: usize = 40;

impl Collections for GameStorage {
    fn list(&self, collection: Collection) -> Vec<Item> {
        let newest_first: Vec<StoredText> = match collection {
            Collection::Games => self.data.games().all().collect(),
            Collection::Scenarios => self.data.drafts().all().collect(),
            Collection::LastGame => self.data.stored(LAST_GAME).into_iter().collect(),
            _ => Vec::new(),
        };
        newest_first.into_iter().rev().map(|it| (it.key, Ok(it.text.into()))).collect()
    }

    fn add(&self, collection: Collection, text: &str) -> Result<(), StorageError> {
        match collection {
            Collection::Games => self.data.games().writer(None).write(text.to_owned()),
            Collection::Scenarios => self.data.drafts().writer(None).write(text.to_owned()),
            Collection::LastGame => self.data.store.set(LAST_GAME, text),
            _ => Err(StorageError::Unavailable),
        }
    }

    fn settings(&self) -> BTreeMap<String, String> {
        SETTINGS
            .iter()
            .filter_map(|key| self.data.stored(key))
            .map(|it| (it.key, it.text))
            .collect()
    }

    fn offer_setting(&self, name: &str, value: &str) {
        if SETTINGS.contains(&name) && value.len() <= MAX_SETTING_BYTES {
            _ = self.data.store.set(name, value);
        }
    }
}

//! Storage on disk.

mod collections;
pub mod drafts;
pub mod files;
pub mod home;
mod journals;
mod locks;

use std::{
    cell::Cell,
    io,
    path::{Path, PathBuf},
};

use files::failed;
use journals::DiskJournal;
pub use journals::{JournalFile, not_in_play};
use pvz_commands::{Collection, Document, Item, Journal, Storage, StorageError};

#[derive(Debug, Default)]
pub struct Disk {
    /// Only a game that a person types autosaves and sets records.
    journal: Option<DiskJournal>,
    /// The number of the last scenario that was added.
    last_scenario: Cell<usize>,
}

impl Disk {
    pub fn new(is_typed: bool) -> Self {
        Self { journal: is_typed.then(DiskJournal::default), ..Self::default() }
    }

    /// Has the next autosave take the place of `game`.
    pub fn continuing(self, game: JournalFile) -> Self {
        Self { journal: self.journal.map(|_| DiskJournal::continuing(game)), ..self }
    }
}

impl Storage for Disk {
    fn read(&self, document: Document<'_>, limit: usize) -> Result<Option<Vec<u8>>, StorageError> {
        path(document).and_then(|path| files::read(&path, limit)).map_err(failed)
    }

    fn write(&self, document: Document<'_>, text: &str) -> Result<(), StorageError> {
        path(document).and_then(|path| drafts::replace(&path, text)).map_err(failed)
    }

    fn exclusively(
        &self,
        document: Document<'_>,
        work: &mut dyn FnMut(),
    ) -> Result<(), StorageError> {
        let path = path(document).map_err(failed)?;
        home::create(files::folder_of(&path)).map_err(failed)?;
        let _turn =
            files::target_of(&path).and_then(|path| locks::Turn::at(&path)).map_err(failed)?;
        work();
        Ok(())
    }

    fn keeps_records(&self, book: Document<'_>) -> bool {
        self.journal.is_some() || book == Document::CourseRecords
    }

    fn describe(&self, document: Document<'_>) -> String {
        path(document)
            .map_or_else(|_| document.file_name().to_owned(), |path| path.display().to_string())
    }

    fn journal(&mut self) -> Option<&mut dyn Journal> {
        self.journal.as_mut().map(|journal| journal as &mut dyn Journal)
    }

    fn list(&self, collection: Collection) -> Vec<Item> {
        collections::list(collection)
    }

    fn add(&self, collection: Collection, text: &str) -> Result<(), StorageError> {
        match collection {
            Collection::Games => DiskJournal::default().rewrite(text),
            Collection::LastGame => collections::replace_last_game(text).map_err(failed),
            Collection::Scenarios => {
                let number = collections::add_scenario(text, self.last_scenario.get());
                number.map(|number| self.last_scenario.set(number)).map_err(failed)
            }
            _ => Err(StorageError::Unavailable),
        }
    }

    fn remove_game(&self, listed: &Item) {
        journals::remove(listed);
    }
}

/// Removes what killed games have left half written among the program's own files.
pub fn tidy() {
    home::folders().for_each(|folder| drafts::sweep(&folder));
}

fn path(document: Document<'_>) -> io::Result<PathBuf> {
    let name = Path::new(document.file_name());
    Ok(match document {
        Document::Save(_) => files::with_home(name),
        Document::CourseRecords => name.to_owned(),
        _ => home::data_dir()?.join(name),
    })
}

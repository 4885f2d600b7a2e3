//! Autosaves. Each game has a file of its own, which it keeps locked while it is in play.

use std::{
    cmp::Reverse,
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};

use pvz_commands::{Journal, MAX_JOURNAL_BYTES, StorageError};

use super::{drafts, failed, files, home};

const EXTENSION: &str = "journal";

fn folder() -> io::Result<PathBuf> {
    Ok(home::state_dir()?.join("games"))
}

/// The journals that no running game holds, latest first.
pub fn unfinished() -> impl Iterator<Item = Unfinished> {
    let entries = folder().and_then(fs::read_dir).into_iter().flatten().flatten();
    let dated = entries.filter_map(|entry| {
        let (path, found) = (entry.path(), entry.metadata().ok()?);
        let is_journal = found.is_file() && path.extension()? == EXTENSION;
        is_journal.then_some(Reverse((found.modified().ok()?, path)))
    });
    let mut journals: Vec<Reverse<(SystemTime, PathBuf)>> = dated.collect();
    journals.sort();
    journals.into_iter().filter_map(|Reverse((_, path))| Unfinished::claim(path))
}

/// A journal that this process holds.
#[derive(Debug)]
pub struct Unfinished {
    path: PathBuf,
    file: File,
}

impl Unfinished {
    fn claim(path: PathBuf) -> Option<Self> {
        let file = File::open(&path).ok()?;
        let is_in_play = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        // Its last holder may have replaced it between the opening and the locking.
        (!is_in_play && path.exists()).then_some(Self { path, file })
    }

    fn create(folder: &Path, text: &str) -> io::Result<Self> {
        home::create(folder)?;
        let draft = drafts::draft(folder, text)?;
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        let path = folder.join(format!("{now}-{}.{EXTENSION}", std::process::id()));
        let file = draft.persist(&path).map_err(|failure| failure.error)?;
        Ok(Self { path, file })
    }

    pub fn name(&self) -> String {
        self.path.display().to_string()
    }

    pub fn read(&self) -> io::Result<Vec<u8>> {
        files::read_from(&self.file, MAX_JOURNAL_BYTES)
    }
}

#[derive(Debug, Default)]
pub struct DiskJournal(Option<Unfinished>);

impl DiskJournal {
    pub fn continuing(game: Unfinished) -> Self {
        Self(Some(game))
    }
}

impl Journal for DiskJournal {
    fn rewrite(&mut self, text: &str) -> Result<(), StorageError> {
        let folder = folder().map_err(failed)?;
        let fresh = Unfinished::create(&folder, text)
            .map_err(|error| StorageError::Failed(format!("{}: {error}", folder.display())))?;
        self.discard();
        self.0 = Some(fresh);
        Ok(())
    }

    fn append(&mut self, text: &str) -> Result<(), StorageError> {
        let game = self.0.as_mut().ok_or(StorageError::Unavailable)?;
        game.file.write_all(text.as_bytes()).map_err(failed)
    }

    fn discard(&mut self) {
        if let Some(game) = self.0.take() {
            _ = fs::remove_file(&game.path);
        }
    }

    fn set_aside(&mut self) {
        self.0 = None;
    }
}

//! Autosaves. Each game has a file of its own, which it keeps locked while it is in play.

use std::{
    cmp::Reverse,
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};

use pvz_commands::{Journal, MAX_JOURNAL_BYTES, StorageError};

use super::{
    drafts,
    files::{self, failed},
    home,
    locks::{self, Turn},
};

pub const EXTENSION: &str = "journal";

/// The journals that no running game holds, latest first.
///
/// Looking at a journal locks it for a moment, when it would seem to be in play. So only one program
/// looks at a time, until the result is dropped.
pub fn unfinished() -> io::Result<impl Iterator<Item = Unfinished>> {
    let folder = home::games_dir()?;
    let named = |error: io::Error| io::Error::other(format!("{}: {error}", folder.display()));
    let mut journals = Vec::new();
    let turn = match fs::metadata(&folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        _ => {
            // Where no lock can be made, no game can be autosaved either.
            let turn = Turn::at(&folder).ok();
            for entry in fs::read_dir(&folder).map_err(named)? {
                let path = entry.map_err(named)?.path();
                if path.extension().is_some_and(|extension| extension == EXTENSION) {
                    let modified = fs::metadata(&path).and_then(|found| found.modified()).ok();
                    journals.push(Reverse((modified, path)));
                }
            }
            turn
        }
    };
    journals.sort();
    Ok(journals.into_iter().filter_map(move |Reverse((modified, path))| {
        let _held_until_the_end = &turn;
        Some(Unfinished { file: claim(&path).transpose()?, path, modified })
    }))
}

/// Opens and locks a journal, unless a game is playing it or has just finished it.
fn claim(path: &Path) -> io::Result<Option<File>> {
    match fs::metadata(path) {
        Ok(found) if found.is_file() => {}
        Ok(_) => return Err(io::Error::other("it is not a regular file")),
        Err(error) if error.kind() == io::ErrorKind::NotFound && !path.is_symlink() => {
            return Ok(None);
        }
        Err(error) => return Err(error),
    }
    if let Ok(file) = File::options().read(true).write(true).open(path) {
        return Ok(locks::claim(&file, path).then_some(file));
    }
    let file = File::open(path)?;
    Ok((!matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock))).then_some(file))
}

/// A journal that this process holds, or could not open.
#[derive(Debug)]
pub struct Unfinished {
    path: PathBuf,
    file: io::Result<File>,
    pub modified: Option<SystemTime>,
}

impl Unfinished {
    fn create(folder: &Path, text: &str) -> io::Result<Self> {
        home::create(folder)?;
        let draft = drafts::draft(folder, text)?;
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        let path = folder.join(format!("{now}-{}.{EXTENSION}", std::process::id()));
        let file = draft.persist(&path).map_err(|failure| failure.error)?;
        Ok(Self { path, file: Ok(file), modified: None })
    }

    pub fn name(&self) -> String {
        self.path.display().to_string()
    }

    pub fn read(&self) -> io::Result<Vec<u8>> {
        files::read_from(self.file()?, MAX_JOURNAL_BYTES)
    }

    fn file(&self) -> io::Result<&File> {
        self.file.as_ref().map_err(|error| io::Error::other(error.to_string()))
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
        let folder = home::games_dir().map_err(failed)?;
        let fresh = Unfinished::create(&folder, text)
            .map_err(|error| StorageError::Failed(format!("{}: {error}", folder.display())))?;
        self.discard();
        self.0 = Some(fresh);
        Ok(())
    }

    fn append(&mut self, text: &str) -> Result<(), StorageError> {
        let game = self.0.as_ref().ok_or(StorageError::Unavailable)?;
        game.file().and_then(|mut file| file.write_all(text.as_bytes())).map_err(failed)
    }

    fn is_kept(&self) -> bool {
        self.0.as_ref().is_some_and(|game| game.file().is_ok_and(|it| locks::is_at(it, &game.path)))
    }

    fn discard(&mut self) {
        if let Some(game) = self.0.take() {
            _ = fs::remove_file(&game.path);
        }
    }

    fn conclude(&mut self, save: &str) -> Result<(), StorageError> {
        let path = home::last_game().map_err(failed)?;
        home::create(files::folder_of(&path))
            .and_then(|()| drafts::replace(&path, save))
            .map_err(failed)
    }

    fn set_aside(&mut self) {
        self.0 = None;
    }
}

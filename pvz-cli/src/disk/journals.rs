//! Autosaves. Each game has a file of its own, which it keeps locked while it is in play.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};

use pvz_commands::{Item, Journal, MAX_JOURNAL_BYTES, StorageError, Time, Unfinished};

use super::{
    drafts,
    files::{self, failed},
    home,
    locks::{self, Turn},
};

pub const EXTENSION: &str = "journal";

/// The journals of those `games` that no running program holds.
///
/// Looking at a journal locks it for a moment, when it would seem to be in play. So only one program
/// looks at a time, until the result is dropped.
pub fn not_in_play<'a>(
    games: impl IntoIterator<Item = &'a Unfinished>,
) -> impl Iterator<Item = (&'a Unfinished, JournalFile)> {
    // Where no lock can be made, no game can be autosaved either.
    let turn = home::games_dir().and_then(|folder| Turn::at(&folder)).ok();
    games.into_iter().filter_map(move |game| {
        let (_held_until_the_end, path) = (&turn, PathBuf::from(game.name()));
        Some((game, JournalFile { file: claim(&path).transpose()?, path }))
    })
}

/// Removes a journal, unless a game is playing it or has changed it since it was listed.
pub fn remove(listed: &Item) {
    let path = Path::new(&listed.name);
    let _turn = Turn::at(files::folder_of(path));
    if let Ok(Some(file)) = claim(path)
        && files::read_from(&file, MAX_JOURNAL_BYTES).ok().as_ref() == listed.bytes.as_ref().ok()
    {
        _ = fs::remove_file(path);
    }
}

/// When a journal was begun, which its name gives in nanoseconds.
pub fn time_in_name(path: &Path) -> Option<Time> {
    let nanoseconds: u64 = path.file_name()?.to_str()?.split_once('-')?.0.parse().ok()?;
    Some(Time(nanoseconds / 1_000_000))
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
pub struct JournalFile {
    path: PathBuf,
    file: io::Result<File>,
}

impl JournalFile {
    fn create(folder: &Path, text: &str) -> io::Result<Self> {
        home::create(folder)?;
        let draft = drafts::draft(folder, text)?;
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        let path = folder.join(format!("{now}-{}.{EXTENSION}", std::process::id()));
        let file = draft.persist(&path).map_err(|failure| failure.error)?;
        Ok(Self { path, file: Ok(file) })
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
pub struct DiskJournal(Option<JournalFile>);

impl DiskJournal {
    pub fn continuing(game: JournalFile) -> Self {
        Self(Some(game))
    }
}

impl Journal for DiskJournal {
    fn rewrite(&mut self, text: &str) -> Result<(), StorageError> {
        let folder = home::games_dir().map_err(failed)?;
        let fresh = JournalFile::create(&folder, text)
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

    fn set_aside(&mut self) {
        self.0 = None;
    }
}

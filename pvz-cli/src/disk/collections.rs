//! The player's games and scenarios, for an export or an import.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use pvz_commands::{
    Journal, MAX_JOURNAL_BYTES, StorageError,
    transfer::{Collection, Item},
};

use super::{
    drafts,
    files::{self, failed},
    home,
    journals::{self, DiskJournal},
};

const SCENARIO_EXTENSION: &str = "toml";

/// Games that are in play are listed too, so nothing is locked.
pub fn list(collection: Collection) -> Vec<Item> {
    let paths = match collection {
        Collection::Games => {
            home::games_dir().and_then(|it| oldest_first(&it, journals::EXTENSION))
        }
        Collection::Scenarios => {
            home::scenarios_dir().and_then(|it| oldest_first(&it, SCENARIO_EXTENSION))
        }
        Collection::LastGame => home::last_game().map(|path| vec![path]),
        _ => Ok(Vec::new()),
    };
    let read = |path: PathBuf| {
        let bytes = files::read(&path, MAX_JOURNAL_BYTES).transpose()?;
        Some((path.display().to_string(), bytes.map_err(failed)))
    };
    match paths {
        Ok(paths) => paths.into_iter().filter_map(read).collect(),
        Err(error) => vec![("a folder".to_owned(), Err(failed(error)))],
    }
}

pub fn add(collection: Collection, text: &str) -> Result<(), StorageError> {
    match collection {
        Collection::Games => DiskJournal::default().rewrite(text),
        Collection::LastGame => DiskJournal::default().conclude(text),
        Collection::Scenarios => add_scenario(text).map_err(failed),
        _ => Err(StorageError::Unavailable),
    }
}

fn oldest_first(folder: &Path, extension: &str) -> io::Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        other => other.map_err(|it| io::Error::other(format!("{}: {it}", folder.display())))?,
    };
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension)));
    paths.sort_by_cached_key(|it| (fs::metadata(it).and_then(|it| it.modified()).ok(), it.clone()));
    Ok(paths)
}

/// It takes the first free number, so no name in a file decides where anything is written.
fn add_scenario(text: &str) -> io::Result<()> {
    let folder = home::scenarios_dir()?;
    home::create(&folder)?;
    let mut paths = (1..).map(|number| folder.join(format!("{number:03}.{SCENARIO_EXTENSION}")));
    let free = paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default();
    drafts::draft(&folder, text)?.persist_noclobber(free).map(drop).map_err(|it| it.error)
}

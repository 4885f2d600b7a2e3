//! The player's games and scenarios, as files.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use pvz_commands::{Collection, Item, MAX_JOURNAL_BYTES, MAX_SCENARIO_FILE_BYTES, Time};

use super::{
    drafts,
    files::{self, failed},
    home, journals,
};

const SCENARIO_EXTENSION: &str = "toml";

/// Games that are in play are listed too, so nothing is locked.
pub fn list(collection: Collection) -> Vec<Item> {
    let (place, extension, limit) = match collection {
        Collection::Games => (home::games_dir(), Some(journals::EXTENSION), MAX_JOURNAL_BYTES),
        Collection::Scenarios => {
            (home::scenarios_dir(), Some(SCENARIO_EXTENSION), MAX_SCENARIO_FILE_BYTES)
        }
        Collection::LastGame => (home::last_game(), None, MAX_JOURNAL_BYTES),
        _ => return Vec::new(),
    };
    let item = |path: &Path, bytes: io::Result<Vec<u8>>| Item {
        name: path.display().to_string(),
        bytes: bytes.map_err(failed),
        added: journals::time_in_name(path).unwrap_or(Time(0)),
    };
    let place = match place {
        Ok(place) => place,
        Err(error) => return vec![item(Path::new("a folder"), Err(error))],
    };
    let read = |path: &PathBuf| Some(item(path, files::read(path, limit).transpose()?));
    match extension.map_or(Ok(vec![place.clone()]), |it| in_order_of_name(&place, it)) {
        Ok(paths) => paths.iter().filter_map(read).collect(),
        Err(error) => vec![item(&place, Err(error))],
    }
}

fn in_order_of_name(folder: &Path, extension: &str) -> io::Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        other => other?,
    };
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension)));
    // The shorter first, so that numbers are in order.
    paths.sort_by(|one, other| {
        let (one, other) = (one.as_os_str(), other.as_os_str());
        (one.len(), one).cmp(&(other.len(), other))
    });
    Ok(paths)
}

pub fn replace_last_game(text: &str) -> io::Result<()> {
    let path = home::last_game()?;
    home::create(files::folder_of(&path)).and_then(|()| drafts::replace(&path, text))
}

/// It takes the first free number after `last`, and returns it. So no name in a file decides where
/// anything is written.
pub fn add_scenario(text: &str, last: usize) -> io::Result<usize> {
    let folder = home::scenarios_dir()?;
    home::create(&folder)?;
    let path = |number: usize| folder.join(format!("{number:03}.{SCENARIO_EXTENSION}"));
    let free = (last + 1..).find(|it| path(*it).symlink_metadata().is_err()).unwrap_or_default();
    drafts::draft(&folder, text)?.persist_noclobber(path(free)).map_err(|it| it.error)?;
    Ok(free)
}

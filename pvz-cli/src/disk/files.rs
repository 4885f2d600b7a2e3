//! Bounded reads, and paths.

use std::{
    env,
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use pvz_commands::StorageError;

const MAX_LINKS: usize = 40;

/// Reads at most one byte past `limit` of a regular file, if it exists.
pub fn read(path: &Path, limit: usize) -> io::Result<Option<Vec<u8>>> {
    // Opening a named pipe would wait for ever, so look first.
    match fs::metadata(path) {
        Ok(found) if found.is_file() => read_from(&File::open(path)?, limit).map(Some),
        Ok(_) => Err(io::Error::other("it is not a regular file")),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
    }
}

pub fn read_from(file: &File, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Where a path leads through any links, whether or not something is there yet.
pub fn target_of(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path = folder_of(&path).join(target);
    }
    Err(io::Error::other("its links go round in a circle"))
}

/// A path that the player typed, where no shell has expanded a `~` at its start.
pub fn with_home(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub fn failed(error: io::Error) -> StorageError {
    StorageError::Failed(error.to_string())
}

//! Bounded reads and atomic writes.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use super::drafts::draft;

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

/// Replaces a file whole or not at all, through any link to it and with its permissions.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = target_of(path)?;
    let permissions = fs::metadata(&path).map(|old| old.permissions()).ok();
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::other("it is read-only"));
    }
    let draft = draft(folder_of(&path), text)?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.persist(&path).map(drop).map_err(|failure| failure.error)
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

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

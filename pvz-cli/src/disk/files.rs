//! Bounded reads and atomic writes.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Read, Write},
    path::Path,
    thread,
    time::Duration,
};

use tempfile::NamedTempFile;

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
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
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

/// A hidden file in `folder` that holds `text` on disk, and vanishes unless it is persisted.
pub fn draft(folder: &Path, text: &str) -> io::Result<NamedTempFile> {
    let create = |path: &Path| File::options().read(true).write(true).create_new(true).open(path);
    let draft = tempfile::Builder::new().prefix(".pvz-").make_in(folder, create)?;
    draft.as_file().write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Keeps other games out of a folder until the result is dropped, where the platform can.
pub fn lock_folder(folder: &Path) -> io::Result<Option<File>> {
    let Ok(handle) = File::open(folder) else { return Ok(None) };
    for _ in 0..300 {
        match handle.try_lock() {
            Ok(()) => return Ok(Some(handle)),
            Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(10)),
            Err(TryLockError::Error(_)) => return Ok(None),
        }
    }
    Err(io::Error::other("another program has kept its folder locked for 3 seconds"))
}

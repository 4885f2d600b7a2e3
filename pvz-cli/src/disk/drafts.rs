//! Files that are written whole before they get their names.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

use tempfile::NamedTempFile;

use super::{files, locks};

const PREFIX: &str = ".pvz-";
const RANDOM_LETTERS: usize = 6;
const SUFFIX: &str = ".draft";

/// A hidden, locked file in `folder` that holds `text` on disk, and vanishes unless it is persisted.
pub fn draft(folder: &Path, text: &str) -> io::Result<NamedTempFile> {
    let create = |path: &Path| {
        let file = File::options().read(true).write(true).create_new(true).open(path)?;
        // If a sweep got there first, this error has another name tried.
        if locks::claim(&file, path) { Ok(file) } else { Err(io::ErrorKind::AlreadyExists.into()) }
    };
    let mut names = tempfile::Builder::new();
    let draft =
        names.prefix(PREFIX).rand_bytes(RANDOM_LETTERS).suffix(SUFFIX).make_in(folder, create)?;
    draft.as_file().write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

/// Replaces a file whole or not at all, through any link to it and with its permissions.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = files::target_of(path)?;
    let permissions = fs::metadata(&path).map(|old| old.permissions()).ok();
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::other("it is read-only"));
    }
    sweep(files::folder_of(&path));
    let draft = draft(files::folder_of(&path), text)?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.persist(&path).map(drop).map_err(|failure| failure.error)
}

/// Removes the drafts that killed games have left in `folder`.
pub fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        if entry.file_type().is_ok_and(|it| it.is_file())
            && is_draft(&path)
            && let Ok(file) = File::options().write(true).open(&path)
            && locks::claim(&file, &path)
        {
            _ = fs::remove_file(&path);
        }
    }
}

fn is_draft(path: &Path) -> bool {
    let stem =
        path.file_name().and_then(|it| it.to_str()?.strip_prefix(PREFIX)?.strip_suffix(SUFFIX));
    stem.is_some_and(|it| {
        it.len() == RANDOM_LETTERS && it.chars().all(|it| it.is_ascii_alphanumeric())
    })
}

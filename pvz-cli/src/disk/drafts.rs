//! Files that are written whole before they get their names.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

use tempfile::NamedTempFile;

use super::{files, home, locks};

const PREFIX: &str = ".pvz-";
const RANDOM_LETTERS: usize = 6;
const SUFFIX: &str = ".draft";

/// A hidden, locked file in `folder` that holds `text` on disk, and vanishes unless it is persisted.
pub fn draft(folder: &Path, text: &str) -> io::Result<NamedTempFile> {
    sweep(folder);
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

/// Release 1.0.0's have no suffix, so among the player's own files only one that is cut short
/// counts: it could be a `.pvz-backup`.
fn is_draft(path: &Path) -> bool {
    let Some(name) = path.file_name().and_then(|name| name.to_str()?.strip_prefix(PREFIX)) else {
        return false;
    };
    let is_unfinished = || {
        let text = files::read(path, pvz_commands::MAX_SAVE_BYTES).ok().flatten();
        text.is_some_and(|text| {
            serde_json::from_slice::<serde::de::IgnoredAny>(&text).is_err_and(|it| it.is_eof())
        })
    };
    let is_at_home = || home::folders().any(|folder| path.parent() == Some(&folder));
    let is_random = |stem: &str| {
        stem.len() == RANDOM_LETTERS && stem.chars().all(|letter| letter.is_ascii_alphanumeric())
    };
    name.strip_suffix(SUFFIX)
        .map_or_else(|| is_random(name) && (is_at_home() || is_unfinished()), is_random)
}

//! Noticing that a recipe would no longer do the same.

use std::{
    hash::{Hash, Hasher},
    path::Path,
};

use walkdir::WalkDir;

use super::{Recipe, paths};
use crate::case;

/// Of a folder, only this many entries are looked at.
const MAX_ENTRIES: usize = 100_000;

impl Recipe {
    /// Hashes its commands and limits, and the files and folders that those name or may use.
    pub(crate) fn hash_all(&self, hasher: &mut impl Hasher) {
        format!("{self:?}").hash(hasher);
        for tool in self.clone().tools() {
            let allowed =
                tool.custody.iter().flat_map(|it| &it.sandbox).flat_map(|it| it.allowed());
            paths::named_paths(tool)
                .iter()
                .chain(&tool.lent)
                .chain(allowed)
                .for_each(|path| hash_path(path, hasher));
        }
    }
}

/// A script is known by its contents. A folder or a large file is known by sizes and times.
pub(crate) fn hash_path(path: &Path, hasher: &mut impl Hasher) {
    if let Ok(Some(contents)) = case::read(path) {
        return contents.hash(hasher);
    }
    let entries = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    for entry in entries.take(MAX_ENTRIES).flatten().filter(|it| it.file_type().is_file()) {
        let stamp = entry.metadata().ok().map(|it| (it.len(), it.modified().ok()));
        (entry.path(), stamp).hash(hasher);
    }
}

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
};

use tempfile::TempDir;

use crate::tree::{self, Allowance};

/// The files of a [`Submission`](crate::Submission). Any that were unpacked go when this is dropped.
#[derive(Debug)]
pub struct Unpacked {
    pub(crate) folder: PathBuf,
    /// What was left out, and why.
    pub(crate) notes: Vec<String>,
    /// Why there are no files at all.
    pub(crate) refusal: Option<String>,
    pub(super) _scratch: Option<TempDir>,
}

impl Unpacked {
    pub(crate) fn in_place(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), notes: Vec::new(), refusal: None, _scratch: None }
    }

    /// A number that changes with the name or the contents of any file, and may with the release of
    /// `pvz`. There is none if a link leads elsewhere, or not all can be read within the limits.
    pub fn fingerprint(&self) -> Option<u64> {
        let (mut hasher, mut allowance) = (DefaultHasher::new(), Allowance::default());
        (&self.notes, self.refusal.is_none().then_some(())?).hash(&mut hasher);
        for entry in tree::walk(&self.folder).skip(1) {
            let entry = entry.ok().filter(|entry| !entry.path_is_symlink())?;
            let metadata = entry.metadata().ok()?;
            allowance.spend(metadata.len()).ok()?;
            if metadata.is_file() {
                let name = entry.path().strip_prefix(&self.folder).ok()?;
                (name, fs::read(entry.path()).ok()?).hash(&mut hasher);
            }
        }
        Some(hasher.finish())
    }
}

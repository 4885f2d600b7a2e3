//! Walking and copying a student's files, within limits.

use std::{fs, io, path::Path};

use walkdir::{DirEntry, WalkDir};

const MAX_FILES: usize = 100_000;
pub(crate) const MAX_BYTES: u64 = 1 << 30;

/// Counts the files and the bytes of one submission.
#[derive(Debug, Default)]
pub(crate) struct Allowance {
    files: usize,
    bytes: u64,
}

impl Allowance {
    /// Counts one more file, or refuses it.
    pub fn spend(&mut self, bytes: u64) -> io::Result<()> {
        (self.files, self.bytes) = (self.files + 1, self.bytes.saturating_add(bytes));
        if self.files > MAX_FILES || self.bytes > MAX_BYTES {
            return Err(io::Error::other("it holds over 100,000 files or 1 GiB"));
        }
        Ok(())
    }
}

/// A folder and all in it but `.git`, by name. Links are not followed.
pub(crate) fn walk(folder: &Path) -> impl Iterator<Item = walkdir::Result<DirEntry>> + use<> {
    WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(|it| it.file_name() != ".git")
}

/// The plain files in a folder, by name. Hidden files and folders are left out, since macOS packs a
/// `._Main.java` beside each `Main.java`, and Eclipse keeps old sources in `.metadata`.
pub(crate) fn shown_files(folder: &Path) -> impl Iterator<Item = std::path::PathBuf> + use<> {
    let is_shown = |it: &DirEntry| !it.file_name().as_encoded_bytes().starts_with(b".");
    let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let files = entries.filter_entry(is_shown).flatten().filter(|it| it.file_type().is_file());
    files.map(DirEntry::into_path)
}

pub(crate) fn is_java(path: &Path) -> bool {
    path.extension().is_some_and(|it| it == "java")
}

/// Lets the owner run each plain file in a folder, which a confined build cannot arrange itself.
pub(crate) fn make_executable(folder: &Path) {
    #[cfg(unix)]
    for file in walk(folder).flatten().filter(|it| it.file_type().is_file()) {
        // If this fails, so does starting the file, which is reported.
        _ = fs::set_permissions(file.path(), std::os::unix::fs::PermissionsExt::from_mode(0o700));
    }
    #[cfg(not(unix))]
    let _ = folder;
}

/// Copies a file, or a folder with its files and folders. Links and `.git` are left out.
pub(crate) fn copy(from: &Path, to: &Path, allowance: &mut Allowance) -> io::Result<()> {
    for entry in walk(from) {
        let entry = entry?;
        let mut place = to.to_owned();
        place.extend(entry.path().strip_prefix(from).map_err(io::Error::other)?);
        allowance.spend(entry.metadata()?.len())?;
        if entry.file_type().is_file() {
            fs::copy(entry.path(), place)?;
        } else if entry.file_type().is_dir() || entry.depth() == 0 {
            fs::create_dir_all(place)?;
        }
    }
    Ok(())
}

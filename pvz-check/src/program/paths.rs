//! Relative paths among the arguments of a program that runs in another directory.

use std::{
    env,
    ffi::OsString,
    io,
    path::{self, Path, PathBuf},
};

use super::Program;

const LIST_SEPARATOR: char = if cfg!(windows) { ';' } else { ':' };

/// Makes absolute each path in `word` that exists: the whole of it, or its parts in `a:b`,
/// `--flag=a` and `@a`.
///
/// A plain name such as `bin` or `course-3` may not be meant as a path at all. It stays as it is,
/// and is added to `names` for [`lend`].
pub(super) fn pin(word: OsString, names: &mut Vec<PathBuf>) -> OsString {
    let Some(text) = word.to_str() else { return word };
    let is_whole = Path::new(text).exists();
    let separates = |letter| !is_whole && matches!(letter, LIST_SEPARATOR | '=' | '@');
    let mut pinned = OsString::new();
    for piece in text.split_inclusive(separates) {
        let part = piece.trim_end_matches(separates);
        // `lib/*` is how Java names every archive in a folder.
        let path = Path::new(part.strip_suffix('*').unwrap_or(part));
        match path::absolute(part).ok().filter(|_| path.is_relative() && path.exists()) {
            Some(absolute) if part.contains(|it| it == '.' || path::is_separator(it)) => {
                pinned.push(absolute);
            }
            absolute => {
                names.extend(absolute);
                pinned.push(part);
            }
        }
        pinned.push(&piece[part.len()..]);
    }
    pinned
}

/// The files that a command names: its executable, and any among its arguments.
pub(super) fn named_files(program: &Program) -> Vec<PathBuf> {
    named_paths(program).into_iter().filter(|path| path.is_file()).collect()
}

/// The same, with any other absolute path among its arguments.
pub(super) fn named_paths(program: &Program) -> Vec<PathBuf> {
    let folders = env::var_os("PATH").filter(|_| program.path.components().count() == 1);
    let on_path = folders.iter().flat_map(env::split_paths).map(|it| it.join(&program.path));
    let executable = on_path.chain([program.path.clone()]).find(|path| path.is_file());
    let words = program.args.iter().filter_map(|word| word.to_str());
    let parts = words.flat_map(|word| word.split([LIST_SEPARATOR, '=', '@']).chain([word]));
    let files = parts.map(PathBuf::from).filter(|path| path.is_file() || path.is_absolute());
    executable.into_iter().chain(files).flat_map(path::absolute).collect()
}

/// Makes `original` reachable in `folder` by its own name.
pub(super) fn lend(original: &Path, folder: &Path) -> io::Result<()> {
    let place = folder.join(original.file_name().unwrap_or_default());
    if place.exists() {
        return Ok(());
    }
    #[cfg(unix)]
    return std::os::unix::fs::symlink(original, place);
    // Links take a privilege on Windows.
    #[cfg(not(unix))]
    crate::tree::copy(original, &place, &mut Default::default())
}

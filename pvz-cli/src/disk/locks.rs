//! Locks between running games. They are on files that are open for writing, since Windows cannot
//! lock a folder, nor NFS a file that is open only for reading.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use same_file::Handle;

const PATIENCE: Duration = Duration::from_secs(3);
const PAUSE: Duration = Duration::from_millis(5);

/// Whether `path` still leads to `file`, which someone may have removed or replaced.
pub fn is_at(file: &File, path: &Path) -> bool {
    let held = file.try_clone().and_then(Handle::from_file);
    matches!((held, Handle::from_path(path)), (Ok(held), Ok(named)) if held == named)
}

/// Locks `file`, and says whether this process now has what is at `path` to itself. Where the file
/// system has no locks, it is taken to.
pub fn claim(file: &File, path: &Path) -> bool {
    !matches!(file.try_lock(), Err(TryLockError::WouldBlock)) && is_at(file, path)
}

/// A turn at some work that only one game may do at a time. It leaves no file behind.
#[derive(Debug)]
pub struct Turn {
    path: PathBuf,
    _file: File,
}

impl Turn {
    /// Waits for a turn at `subject`, a file or a folder that need not exist.
    pub fn at(subject: &Path) -> io::Result<Self> {
        let name = subject.file_name().unwrap_or_default().to_string_lossy();
        let path = subject.with_file_name(format!(".{name}.lock"));
        let mut failure = io::Error::other("another program has kept it locked for 3 seconds");
        for _ in 0..PATIENCE.as_millis() / PAUSE.as_millis() {
            match File::options().read(true).write(true).create(true).truncate(false).open(&path) {
                Ok(file) if claim(&file, &path) => return Ok(Self { path, _file: file }),
                Ok(_) => {}
                // Windows refuses to open a file that is on its way out.
                Err(error) if cfg!(windows) && error.kind() == io::ErrorKind::PermissionDenied => {
                    failure = error;
                }
                Err(error) => return Err(error),
            }
            thread::sleep(PAUSE);
        }
        Err(failure)
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.path);
    }
}

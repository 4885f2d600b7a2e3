use std::{
    env, io,
    path::{Path, PathBuf},
};

/// Why a check could not be made at all.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file or a program could not be reached.
    #[error("{}: {cause}", .path.display())]
    #[non_exhaustive]
    Io {
        /// Which one.
        path: PathBuf,
        /// Why not.
        cause: io::Error,
    },
    /// A file is not named or laid out as a transcript, or a command line makes no sense.
    #[error("{0}")]
    Malformed(String),
    /// The program that should give the right answer did not give one.
    #[error("the reference program failed: {0}")]
    Reference(String),
    /// This system cannot confine a program, for this reason.
    #[error(
        "students' code cannot be confined here: {0}\nRun pvz under WSL or in a Linux container, or \
         add --no-sandbox if you trust the code."
    )]
    NoSandbox(String),
    /// A signal asked this process to stop.
    #[error("interrupted")]
    Interrupted,
}

impl Error {
    pub(crate) fn at(path: impl AsRef<Path>) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Io { path: path.as_ref().to_owned(), cause }
    }

    pub(crate) fn in_scratch(cause: io::Error) -> Self {
        Self::Io { path: env::temp_dir(), cause }
    }
}

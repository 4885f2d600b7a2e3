use std::{io, process::ExitCode};

use pvz_commands::CommandError;

use crate::output::complain;

/// Why the program stops early.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Usage(#[from] clap::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Refused(#[from] CommandError),
    #[error("{0}")]
    Other(String),
    /// All has been said, but for this exit status.
    #[error("exit status {0}")]
    Status(u8),
}

impl Failure {
    /// Arguments that are each fine, but not together.
    pub fn usage(message: String) -> Self {
        Self::Usage(clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, message + "\n"))
    }

    pub fn report(self) -> ExitCode {
        match self {
            Self::Usage(error) => {
                _ = error.print();
                ExitCode::from(if error.use_stderr() { 2 } else { 0 })
            }
            Self::Status(status) => ExitCode::from(status),
            // The reader has all that it wants.
            Self::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
            failure => {
                complain(&failure);
                ExitCode::FAILURE
            }
        }
    }
}

//! Other people's programs, and how they are run.

mod built;
mod family;
mod fingerprint;
mod interruption;
mod java;
mod paths;
mod recipe;
mod record_file;
mod run;
mod sandbox;
mod scratch;
mod words;

use std::{
    ffi::OsString,
    path::{self, Path, PathBuf},
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

pub(crate) use built::{Candidate, Unbuilt};
pub(crate) use fingerprint::hash_path;
pub use interruption::interruption;
use java::Hosts;
pub use recipe::Recipe;
pub(crate) use record_file::can_forbid_writing;
pub(crate) use run::{Ending, Run};
use sandbox::Custody;
pub(crate) use sandbox::Objection;
pub use sandbox::Sandbox;

use crate::Error;

/// An implementation of the game, which takes `LEVEL SEED` after its own arguments.
///
/// It is started without a shell, in a scratch directory, with a time limit and a cap of 16 MiB on
/// its output. That guards against mistakes; only a [`Recipe`] takes a [`Sandbox`]. Relative paths
/// among its arguments lead where they do from the current directory.
#[derive(Clone, Debug)]
pub struct Program {
    path: PathBuf,
    args: Vec<OsString>,
    /// What its arguments may name, and so must be found in the scratch directory too.
    lent: Vec<PathBuf>,
    time_limit: Duration,
    is_interrupted: Arc<AtomicBool>,
    /// Unless it is the user's own command.
    custody: Option<Custody>,
    /// The JVMs that can play its cases one after another.
    hosts: Option<Arc<Hosts>>,
}

impl Program {
    /// A program with a time limit of 10 seconds a run.
    pub fn new(
        path: impl Into<PathBuf>,
        args: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Self {
        let (mut path, mut lent) = (path.into(), Vec::new());
        // It will run elsewhere, so `./game` must be pinned down now. A bare name is for PATH.
        if path.components().count() > 1 {
            path = path::absolute(&path).unwrap_or(path);
        }
        Self {
            path,
            args: args.into_iter().map(|arg| paths::pin(arg.into(), &mut lent)).collect(),
            lent,
            time_limit: Duration::from_secs(10),
            is_interrupted: Arc::default(),
            custody: None,
            hosts: None,
        }
    }

    /// Splits a command line at spaces, minding quotes. Nothing in it is expanded.
    ///
    /// # Errors
    ///
    /// If it is empty or has an unclosed quote.
    pub fn parse(line: &str) -> Result<Self, Error> {
        words::split(line).map(|(path, args)| Self::new(path, args))
    }

    /// Sets how long a run may take.
    #[must_use]
    pub fn with_time_limit(self, time_limit: Duration) -> Self {
        Self { time_limit, ..self }
    }

    /// Has a run stop with an error once `flag` is set. A program has a process group of its own, so
    /// that its helpers end with it, and so it does not get the terminal's Ctrl-C by itself.
    #[must_use]
    pub fn interrupted_by(self, flag: Arc<AtomicBool>) -> Self {
        Self { is_interrupted: flag, ..self }
    }

    /// What its sandbox has held against it so far.
    pub(crate) fn objection(&self) -> Option<Objection> {
        self.custody.as_ref()?.objection()
    }

    /// The same program, as one of the submission in `folder`.
    fn of_submission(&self, folder: &Path) -> Self {
        Self { custody: self.custody.as_ref().map(|it| it.over(folder)), ..self.clone() }
    }

    fn custody(&mut self) -> &mut Custody {
        self.custody.get_or_insert_default()
    }

    fn with_args(mut self, more: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.args.extend(more.into_iter().map(Into::into));
        self
    }
}

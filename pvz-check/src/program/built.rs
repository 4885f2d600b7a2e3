//! What comes of building a submission.

use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::{Objection, Program, Run};
use crate::{Cause, Fault, inspection::Inspection, text::first_lines};

const MAX_BUILD_LINES: usize = 30;

/// A submission's program, for as long as its copy lasts.
pub(crate) struct Built {
    pub program: Program,
    pub(super) folder: PathBuf,
    pub(super) _copy: Option<TempDir>,
}

impl Built {
    /// Whether an executable is the student's, and not one such as `java`.
    pub fn owns(&self, executable: &Path) -> bool {
        executable.starts_with(&self.folder)
    }
}

/// Why a submission has no program.
pub(crate) struct Unbuilt {
    pub cause: Cause,
    /// The last words of its build.
    pub details: Vec<String>,
    pub objection: Option<Objection>,
}

impl Unbuilt {
    pub fn new(id: &str, sentence: impl Into<String>, details: &str) -> Self {
        let details = first_lines(details.as_bytes(), MAX_BUILD_LINES);
        Self { cause: Cause::new(id, sentence), details, objection: None }
    }

    pub fn unreadable(why: &str) -> Self {
        Self::new("unreadable", "The submission cannot be copied or unpacked.", why)
    }

    pub(super) fn broken(output: &str) -> Self {
        Self::new("build", "It does not build.", output)
    }
}

/// One of the programs in a submission, which may hold several projects.
pub(crate) struct Candidate {
    /// The file of its main class, where that is known.
    pub main: String,
    pub built: Result<Built, Unbuilt>,
    pub inspection: Inspection,
}

impl From<Result<Built, Unbuilt>> for Candidate {
    fn from(built: Result<Built, Unbuilt>) -> Self {
        Self { main: String::new(), built, inspection: Inspection::default() }
    }
}

/// How a build failed and what it printed, if it did fail.
pub(super) fn failure_of(run: &Run) -> Option<String> {
    let headline = match Fault::of(&run.ending)? {
        Fault::Crash(status) => status.to_string(),
        fault => fault.headline(),
    };
    let output = [&run.stderr[..], &run.stdout].concat();
    Some(format!("{headline}\n{}", String::from_utf8_lossy(&output)))
}

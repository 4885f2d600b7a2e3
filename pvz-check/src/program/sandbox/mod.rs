//! Keeping a student's code away from everything that is not its own.

#[cfg_attr(
    all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")),
    path = "linux/mod.rs"
)]
mod system;

use std::{
    env, fmt, io,
    path::{Path, PathBuf},
    process::Command,
    sync::{Arc, OnceLock},
};

use super::{Run, family::Family, scratch::Scratch};
use crate::{Error, text::first_lines};

/// What a program prints when it is refused a file, a socket or another program.
const SIGNS_OF_REFUSAL: [&str; 5] = [
    "Permission denied",
    "permission denied",
    "Operation not permitted",
    "AccessDeniedException",
    "Cannot run program",
];

/// Confines the builds and the programs of a [`Recipe`](crate::Recipe).
///
/// They may read the system, their toolchain and their own submission, and write only to a scratch
/// folder. They have no network, a clean environment and a bound on memory, and can neither signal
/// another process nor leave one behind.
#[derive(Clone)]
pub struct Sandbox {
    system: Arc<system::System>,
    allowed: Vec<PathBuf>,
}

impl Sandbox {
    /// A sandbox that also hides the `private` paths, should they lie in a folder of the system's.
    ///
    /// # Errors
    ///
    /// [`Error::NoSandbox`] if this system cannot confine a program. That takes Linux with Landlock.
    pub fn new<'a>(private: impl IntoIterator<Item = &'a Path>) -> Result<Self, Error> {
        // A program could pass by running `pvz`.
        let path = env::var_os("PATH").unwrap_or_default();
        let mut hidden: Vec<PathBuf> = env::split_paths(&path).map(|it| it.join("pvz")).collect();
        hidden.extend([env::current_exe(), env::current_dir()].into_iter().flatten());
        hidden.extend(private.into_iter().map(Path::to_owned).chain([env::temp_dir()]));
        let hidden: Vec<PathBuf> = hidden.iter().flat_map(|path| path.canonicalize()).collect();
        let system = system::System::hiding(&hidden).map_err(Error::NoSandbox)?;
        Ok(Self { system: Arc::new(system), allowed: Vec::new() })
    }

    /// Lets programs read and run what is at `path`, such as a toolchain in a home folder.
    ///
    /// # Errors
    ///
    /// If nothing is there.
    pub fn allowing(mut self, path: &Path) -> Result<Self, Error> {
        self.allowed.push(path.canonicalize().map_err(Error::at(path))?);
        Ok(self)
    }

    pub(super) fn allowed(&self) -> &[PathBuf] {
        &self.allowed
    }
}

/// Without the system's files, since kept marks rest on this text.
impl fmt::Debug for Sandbox {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sandbox").field("allowed", &self.allowed).finish_non_exhaustive()
    }
}

/// What one program may use, besides the system and its scratch folder.
#[derive(Clone, Debug, Default)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub(super) struct Permit {
    pub reads: Vec<PathBuf>,
    /// The copy that a build may change.
    pub builds_in: Option<PathBuf>,
    /// The one executable that may be started, if not any that can be read.
    pub runs_only: Option<PathBuf>,
}

/// How a submission's program is run: alike on every teacher's machine, and in a sandbox if there
/// is one.
#[derive(Clone, Debug, Default)]
pub(super) struct Custody {
    pub sandbox: Option<Sandbox>,
    pub permit: Permit,
    /// The first thing that the sandbox was seen to hold against it.
    objection: Arc<OnceLock<Objection>>,
}

/// Something of the sandbox's doing that may have failed a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Objection {
    /// The program printed this line.
    Refused(String),
    /// It was stopped, for having more memory or processes than it may.
    Exceeded,
}

impl fmt::Display for Objection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused(line) => write!(
                f,
                "The sandbox refused it something: \"{line}\". If that is part of a toolchain, \
                 open its folder with --allow."
            ),
            Self::Exceeded => write!(
                f,
                "The sandbox stopped it for using over {} GiB of memory or {MAX_PROCESSES} \
                 processes.",
                MAX_MEMORY >> 30
            ),
        }
    }
}

const MAX_MEMORY: u64 = 2 << 30;
const MAX_PROCESSES: usize = 256;

impl Custody {
    /// The same for one submission, whose files are in `folder`.
    pub fn over(&self, folder: &Path) -> Self {
        let mut permit = self.permit.clone();
        permit.reads.push(folder.to_owned());
        Self { sandbox: self.sandbox.clone(), permit, objection: Arc::default() }
    }

    pub fn start(&self, command: &mut Command, scratch: &Scratch) -> io::Result<Family> {
        if self.sandbox.is_some() {
            let kept =
                ["PATH", "JAVA_HOME"].map(|name| env::var_os(name).map(|value| (name, value)));
            command.env_clear().envs(kept.into_iter().flatten());
            command.envs(["HOME", "PVZ_HOME", "TMPDIR"].map(|name| (name, scratch.home())));
        }
        // A locale decides how file names are read, and what the lower case of `I` is.
        command.env("LC_ALL", "C.UTF-8");
        for name in ["LANGUAGE", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"] {
            command.env_remove(name);
        }
        match &self.sandbox {
            Some(Sandbox { system, allowed }) => {
                system.start(command, allowed, &self.permit, scratch)
            }
            None => Family::start(command),
        }
    }

    /// Whether a family must be stopped for what it uses.
    pub fn is_exceeded_by(&self, family: &Family) -> bool {
        let is_exceeded = self.sandbox.is_some() && {
            let memories = system::memory_of_each(family);
            memories.len() > MAX_PROCESSES || memories.iter().sum::<u64>() > MAX_MEMORY
        };
        if is_exceeded {
            _ = self.objection.set(Objection::Exceeded);
        }
        is_exceeded
    }

    /// The kernel does not tell what it has refused, so this goes by what the program says.
    pub fn look_for_refusal(&self, run: &Run) {
        if self.sandbox.is_none() || self.objection.get().is_some() {
            return;
        }
        let has_sign = |text: &&str| SIGNS_OF_REFUSAL.iter().any(|sign| text.contains(sign));
        for output in [&run.stderr, &run.stdout] {
            let mut texts = output.utf8_chunks().map(|chunk| chunk.valid()).filter(has_sign);
            if let Some(line) = texts.next().and_then(|text| text.lines().find(has_sign)) {
                let line = first_lines(line.trim().as_bytes(), 1).concat();
                _ = self.objection.set(Objection::Refused(line));
            }
        }
    }

    pub fn objection(&self) -> Option<Objection> {
        self.objection.get().cloned()
    }
}

use std::{
    ffi::{OsStr, OsString},
    path::{self, Path, PathBuf},
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use tempfile::TempDir;
use walkdir::WalkDir;

use super::{Program, paths, words};
use crate::{Cause, Error, Fault, case, text::first_lines};

const FOLDER: &str = "{}";
const JAVA_FILES: &str = "{java}";
const MAX_BUILD_LINES: usize = 30;

/// How to get a [`Program`] from a folder that a student handed in.
///
/// In its commands, `{}` becomes the folder's absolute path, and the word `{java}` becomes its
/// `.java` files, less any JUnit tests. Neither is ever split. A build runs in a copy of the folder,
/// which `{}` then names.
#[derive(Clone, Debug)]
pub struct Recipe {
    program: Program,
    build: Option<Program>,
}

/// A submission's program, for as long as its copy lasts.
pub(crate) struct Built {
    pub program: Program,
    folder: PathBuf,
    _copy: Option<TempDir>,
}

impl Built {
    /// Whether an executable is the student's, and not one such as `java`.
    pub fn owns(&self, executable: &Path) -> bool {
        executable.starts_with(&self.folder)
    }
}

/// Why a submission has no program, with the last words of its build.
pub(crate) type Unbuilt = (Cause, Vec<String>);

impl Recipe {
    /// A recipe that runs `program`, with a time limit for each run.
    ///
    /// # Errors
    ///
    /// If the command is malformed, or does not name the submission.
    pub fn new(program: &str, time_limit: Duration) -> Result<Self, Error> {
        if !program.contains(FOLDER) && !program.contains(JAVA_FILES) {
            return Err(Error::Malformed(format!(
                "the program {program:?} would be the same for all; put {FOLDER} where it names \
                 the submission, as in \"java -cp {FOLDER}/bin Main\""
            )));
        }
        let (path, args) = words::split(program)?;
        let mut program = Program::new(&path, args).with_time_limit(time_limit);
        if path.contains(FOLDER) {
            program.path = path.into();
        }
        Ok(Self { program, build: None })
    }

    /// Has it run `build` first. Relative paths in that are the copy's.
    ///
    /// # Errors
    ///
    /// If the command is malformed.
    pub fn with_build(self, build: &str, time_limit: Duration) -> Result<Self, Error> {
        let (path, args) = words::split(build)?;
        let (path, args) = (path.into(), args.into_iter().map(Into::into).collect());
        let build = Program { path, args, lent: Vec::new(), time_limit, ..self.program.clone() };
        Ok(Self { build: Some(build), ..self })
    }

    /// As [`Program::interrupted_by`], for the build too.
    #[must_use]
    pub fn interrupted_by(self, flag: Arc<AtomicBool>) -> Self {
        let build = self.build.map(|build| build.interrupted_by(Arc::clone(&flag)));
        Self { program: self.program.interrupted_by(flag), build }
    }

    /// The outer error is the teacher's to mend, and the inner one the student's.
    pub(crate) fn follow(&self, submission: &Path) -> Result<Result<Built, Unbuilt>, Error> {
        let mut folder = path::absolute(submission).map_err(Error::at(submission))?;
        let mut copy = None;
        if let Some(build) = &self.build {
            let scratch = copy.insert(tempfile::tempdir().map_err(Error::in_scratch)?);
            folder = scratch.path().join("submission");
            if let Err(error) = paths::copy(submission, &folder) {
                let cause = Cause::new("unreadable", "The submission cannot be copied.");
                return Ok(Err((cause, first_lines(error.to_string().as_bytes(), 1))));
            } else if let Some(details) = build_in(&folder, build)? {
                return Ok(Err((Cause::new("build", "It does not build."), details)));
            }
        }
        Ok(Ok(Built { program: filled(&self.program, &folder), folder, _copy: copy }))
    }
}

/// Runs a build, and says how it failed, if it did.
fn build_in(folder: &Path, template: &Program) -> Result<Option<Vec<String>>, Error> {
    let mut build = filled(template, folder);
    if build.path.components().count() > 1 {
        // A script such as `./build.sh` is the teacher's if there is one, or else the student's.
        let teachers = path::absolute(&build.path).ok().filter(|path| path.exists());
        build.path = teachers.unwrap_or_else(|| folder.join(&build.path));
    }
    let (headline, output) = match build.run_in(folder) {
        Ok(run) => match Fault::of(&run.ending) {
            None => return Ok(None),
            Some(Fault::Crash(status)) => (status.to_string(), [run.stderr, run.stdout].concat()),
            Some(fault) => (fault.headline(), [run.stderr, run.stdout].concat()),
        },
        Err(error @ Error::Io { .. }) if build.path.starts_with(folder) => {
            (error.to_string(), Vec::new())
        }
        Err(error) => return Err(error),
    };
    let text = format!("{headline}\n{}", String::from_utf8_lossy(&output));
    let prefix = format!("{}{}", folder.display(), path::MAIN_SEPARATOR);
    Ok(Some(first_lines(text.replace(&prefix, "").as_bytes(), MAX_BUILD_LINES)))
}

fn filled(template: &Program, folder: &Path) -> Program {
    let fill = |word: &OsStr| {
        let Some(text) = word.to_str() else { return word.to_owned() };
        text.split(FOLDER).map(OsStr::new).collect::<Vec<_>>().join(folder.as_os_str())
    };
    let expand =
        |word: &OsString| if word == JAVA_FILES { java_files(folder) } else { vec![fill(word)] };
    let args = template.args.iter().flat_map(expand).collect();
    Program { path: PathBuf::from(fill(template.path.as_os_str())), args, ..template.clone() }
}

/// Hidden files are left out, since macOS packs a `._Main.java` beside each `Main.java`.
fn java_files(folder: &Path) -> Vec<OsString> {
    let is_shown = |it: &walkdir::DirEntry| !it.file_name().as_encoded_bytes().starts_with(b".");
    let entries =
        WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter().filter_entry(is_shown);
    let files = entries.flatten().filter(|it| it.file_type().is_file()).map(|it| it.into_path());
    let sources = files.filter(|path| path.extension().is_some_and(|it| it == "java"));
    sources.filter(|path| !is_junit_test(path)).map(Into::into).collect()
}

/// The course's template has these among its sources, and they do not build without JUnit.
fn is_junit_test(path: &Path) -> bool {
    let source = case::read(path).ok().flatten().unwrap_or_default();
    let source = String::from_utf8_lossy(&source);
    source.contains("org.junit") && source.contains("@Test")
}

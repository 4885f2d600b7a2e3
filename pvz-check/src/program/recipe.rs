use std::{
    ffi::{OsStr, OsString},
    path::{self, Path, PathBuf},
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use super::{
    Program, Sandbox,
    built::{Built, Candidate, Unbuilt, failure_of},
    java::{self, Jdk},
    paths, words,
};
use crate::{Error, case, tree};

const FOLDER: &str = "{}";
const JAVA_FILES: &str = "{java}";

/// How to get a [`Program`] from a folder that a student handed in.
///
/// In its commands, `{}` becomes the folder's absolute path, and the word `{java}` becomes its
/// `.java` files, less any JUnit tests. Neither is ever split. A build runs in a copy of the folder,
/// which `{}` then names.
#[derive(Clone, Debug)]
pub struct Recipe(Method);

#[derive(Clone, Debug)]
enum Method {
    Commands { program: Box<Program>, build: Option<Box<Program>> },
    Java(Box<Jdk>),
}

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
        program.custody().permit.reads = paths::named_files(&program);
        Ok(Self(Method::Commands { program: Box::new(program), build: None }))
    }

    /// A recipe for Java, which finds each submission's main class and compiles what that needs. It
    /// uses the JDK in `JAVA_HOME`, or else the one on the path.
    ///
    /// # Errors
    ///
    /// If there is no JDK that works.
    pub fn java(time_limit: Duration, build_time_limit: Duration) -> Result<Self, Error> {
        Jdk::find(time_limit, build_time_limit).map(|jdk| Self(Method::Java(Box::new(jdk))))
    }

    /// Has it run `build` first. Relative paths in that are the copy's.
    ///
    /// # Errors
    ///
    /// If the command is malformed, or this recipe is [for Java](Self::java).
    pub fn with_build(self, build: &str, time_limit: Duration) -> Result<Self, Error> {
        let Method::Commands { program, .. } = self.0 else {
            return Err(Error::Malformed("the recipe for Java has its own build".to_owned()));
        };
        let (path, args) = words::split(build)?;
        let (path, args) = (path.into(), args.into_iter().map(Into::into).collect());
        let mut build = Program { path, args, lent: Vec::new(), time_limit, ..(*program).clone() };
        build.custody().permit.reads = paths::named_files(&build);
        Ok(Self(Method::Commands { program, build: Some(Box::new(build)) }))
    }

    /// As [`Program::interrupted_by`], for the build too.
    #[must_use]
    pub fn interrupted_by(self, flag: Arc<AtomicBool>) -> Self {
        self.with_each_tool(|tool| tool.is_interrupted = Arc::clone(&flag))
    }

    /// Has every build and program run in `sandbox`. They may also use the files, but not the
    /// folders, that their commands name.
    #[must_use]
    pub fn confined_by(self, sandbox: &Sandbox) -> Self {
        self.with_each_tool(|tool| tool.custody().sandbox = Some(sandbox.clone()))
    }

    /// Sets whether Java starts a JVM for each case. That is slower, and gives the same marks.
    #[must_use]
    pub fn with_a_jvm_for_each_case(mut self, is_so: bool) -> Self {
        if let Method::Java(jdk) = &mut self.0 {
            jdk.shares_jvms = !is_so;
        }
        self
    }

    fn with_each_tool(mut self, change: impl Fn(&mut Program)) -> Self {
        self.tools().into_iter().for_each(change);
        self
    }

    pub(super) fn tools(&mut self) -> Vec<&mut Program> {
        match &mut self.0 {
            Method::Commands { program, build } => {
                [&mut **program].into_iter().chain(build.as_deref_mut()).collect()
            }
            Method::Java(jdk) => jdk.tools().into(),
        }
    }

    /// The programs in a submission, the likeliest first. There is at least one, built or not. An
    /// error is the teacher's to mend.
    pub(crate) fn follow(&self, submission: &Path) -> Result<Vec<Candidate>, Error> {
        let folder = path::absolute(submission).map_err(Error::at(submission))?;
        let built = match &self.0 {
            Method::Java(jdk) => return jdk.build_all(&folder),
            Method::Commands { program, build: None } => {
                Ok(Built { program: filled(program, &folder), folder, _copy: None })
            }
            Method::Commands { program, build: Some(build) } => {
                build_copy(&folder, program, build)?
            }
        };
        Ok(vec![built.into()])
    }
}

fn build_copy(
    submission: &Path,
    program: &Program,
    build: &Program,
) -> Result<Result<Built, Unbuilt>, Error> {
    let copy = tempfile::tempdir().map_err(Error::in_scratch)?;
    let folder = copy.path().join("submission");
    let copied = tree::copy(submission, &folder, &mut tree::Allowance::default());
    if let Err(error) = copied.and_then(|()| java::mend_file_names(&folder)) {
        return Ok(Err(Unbuilt::unreadable(&error.to_string())));
    }
    tree::make_executable(&folder);
    let failure = build_in(&folder, build)?;
    tree::make_executable(&folder);
    Ok(match failure {
        Some(unbuilt) => Err(unbuilt),
        None => Ok(Built { program: filled(program, &folder), folder, _copy: Some(copy) }),
    })
}

/// Runs a build, and says how it failed, if it did.
fn build_in(folder: &Path, template: &Program) -> Result<Option<Unbuilt>, Error> {
    let mut build = filled(template, folder);
    build.custody().permit.builds_in = Some(folder.to_owned());
    if build.path.components().count() > 1 {
        // A script such as `./build.sh` is the teacher's if there is one, or else the student's.
        let teachers = path::absolute(&build.path).ok().filter(|path| path.exists());
        build.path = teachers.unwrap_or_else(|| folder.join(&build.path));
    }
    let failure = match build.run_in(folder) {
        Err(error @ Error::Io { .. }) if build.path.starts_with(folder) => Some(error.to_string()),
        ran => failure_of(&ran?),
    };
    let prefix = format!("{}{}", folder.display(), path::MAIN_SEPARATOR);
    Ok(failure.map(|output| Unbuilt {
        objection: build.objection(),
        ..Unbuilt::broken(&output.replace(&prefix, ""))
    }))
}

fn filled(template: &Program, folder: &Path) -> Program {
    let fill = |word: &OsStr| {
        let Some(text) = word.to_str() else { return word.to_owned() };
        text.split(FOLDER).map(OsStr::new).collect::<Vec<_>>().join(folder.as_os_str())
    };
    let expand =
        |word: &OsString| if word == JAVA_FILES { java_files(folder) } else { vec![fill(word)] };
    let args = template.args.iter().flat_map(expand).collect();
    let path = PathBuf::from(fill(template.path.as_os_str()));
    Program { path, args, ..template.of_submission(folder) }
}

fn java_files(folder: &Path) -> Vec<OsString> {
    let sources = tree::shown_files(folder).filter(|path| tree::is_java(path));
    sources.filter(|path| !is_junit_test(path)).map(Into::into).collect()
}

/// The course's template has these among its sources, and they do not build without JUnit.
fn is_junit_test(path: &Path) -> bool {
    let source = case::read(path).ok().flatten().unwrap_or_default();
    let source = String::from_utf8_lossy(&source);
    source.contains("org.junit") && source.contains("@Test")
}

//! Building and running Java submissions, with no commands from the teacher.

mod project;
mod source;
mod version;

use std::{
    env,
    ffi::OsString,
    path::{Path, PathBuf},
    time::Duration,
};

use project::Project;

use super::{
    Program,
    built::{Built, Candidate, Unbuilt, failure_of},
};
use crate::Error;

/// The most main classes of one submission that are built.
const MAX_CANDIDATES: usize = 8;

/// The first release in which `main` need not be `public static` with parameters.
const RELAXED_MAIN: u32 = 25;

/// UTF-8 whatever the locale, and a quick start, which is most of a game's time.
const VM_OPTIONS: &[&str] = &[
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
];

const COMPILER_OPTIONS: &[&str] = &[
    // Its messages are read, to tell a JDK that is too old from a mistake.
    "-J-Duser.language=en",
    "-encoding",
    "UTF-8",
    "-proc:none",
    "-nowarn",
    "-sourcepath",
    project::SOURCES,
    "-cp",
    project::CLASSES,
    "-d",
    project::CLASSES,
];

#[derive(Clone, Debug)]
pub(super) struct Jdk {
    compiler: Program,
    launcher: Program,
    release: u32,
}

impl Jdk {
    pub fn find(time_limit: Duration, build_time_limit: Duration) -> Result<Self, Error> {
        let home = env::var_os("JAVA_HOME").map(|home| PathBuf::from(home).join("bin"));
        let has_compiler =
            |bin: &PathBuf| bin.join(format!("javac{}", env::consts::EXE_SUFFIX)).exists();
        let bin = home.filter(has_compiler).unwrap_or_default();
        let tool = |name: &str, prefix: &str| {
            let options = VM_OPTIONS.iter().map(|option| format!("{prefix}{option}"));
            Program::new(bin.join(name), options).with_time_limit(build_time_limit)
        };
        let (compiler, launcher) = (tool("javac", "-J"), tool("java", ""));
        let (release, runs) = (release_of(&compiler)?, release_of(&launcher)?);
        if runs < release {
            return Err(Error::Malformed(format!(
                "java is release {runs}, and cannot run what javac {release} builds; set JAVA_HOME \
                 to one JDK"
            )));
        }
        Ok(Self { compiler, launcher: launcher.with_time_limit(time_limit), release })
    }

    pub fn with_each_tool(self, change: impl Fn(Program) -> Program) -> Self {
        Self { compiler: change(self.compiler), launcher: change(self.launcher), ..self }
    }

    /// Builds each class that has a `main` method, apart from the others.
    pub fn build_all(&self, folder: &Path) -> Result<Vec<Candidate>, Error> {
        let only = |unbuilt| Ok(vec![Candidate { main: String::new(), built: Err(unbuilt) }]);
        let sources = match source::read_all(folder) {
            Ok(sources) => sources,
            Err(error) => return only(Unbuilt::unreadable(&error.to_string())),
        };
        let projects = Project::all_among(&sources);
        if projects.is_empty() {
            let found = match sources.len() {
                0 => "It holds no .java file.".to_owned(),
                1 => "Its one .java file has no main method.".to_owned(),
                files => format!("None of its {files} .java files has a main method."),
            };
            return only(Unbuilt::new("no-main", "It has no main class.", &found));
        }
        let candidate = |project: &Project<'_>| {
            let main = project.main.path.display().to_string();
            Ok(Candidate { main, built: self.build(project, folder)? })
        };
        projects.iter().take(MAX_CANDIDATES).map(candidate).collect()
    }

    fn build(
        &self,
        project: &Project<'_>,
        submission: &Path,
    ) -> Result<Result<Built, Unbuilt>, Error> {
        let copy = tempfile::tempdir().map_err(Error::in_scratch)?;
        let folder = copy.path().to_owned();
        let files = match project.copy_to(&folder) {
            Ok(files) => files,
            Err(error) => return Ok(Err(Unbuilt::unreadable(&error.to_string()))),
        };
        let compile = |files: &[PathBuf]| {
            let options = COMPILER_OPTIONS.iter().map(OsString::from);
            let compiler = with_args(&self.compiler, options.chain(files.iter().map(Into::into)));
            compiler.run_in(&folder).map(|run| failure_of(&run, &folder))
        };
        // javac looks for a class only in the file of its name, where an IDE finds it in any.
        if let Some(output) = compile(&files[..1])?
            && (!version::lacks_symbol(&output) || compile(&files)?.is_some())
        {
            let declared = version::declared_above(&submission.join(&project.root), submission);
            return Ok(Err(match version::needed(&output, declared, self.release) {
                Some(needs) => self.too_old(&needs, &output),
                None => Unbuilt::broken(&output),
            }));
        }
        if !project.entry.is_classic && self.release < RELAXED_MAIN {
            let needs = format!("Its main method needs Java {RELAXED_MAIN}");
            let details = "It is not declared as public static void main(String[] args).";
            return Ok(Err(self.too_old(&needs, details)));
        }
        let class_path = folder.join(project::CLASSES);
        let program =
            with_args(&self.launcher, ["-cp".into(), class_path.into(), project.class().into()]);
        Ok(Ok(Built { program, folder, _copy: Some(copy) }))
    }

    fn too_old(&self, needs: &str, output: &str) -> Unbuilt {
        let sentence =
            format!("It needs a later Java than {}, with which it was built.", self.release);
        Unbuilt::new("jdk-too-old", sentence, &format!("{needs}.\n{output}"))
    }
}

fn with_args(tool: &Program, more: impl IntoIterator<Item = OsString>) -> Program {
    let mut tool = tool.clone();
    tool.args.extend(more);
    tool
}

fn release_of(tool: &Program) -> Result<u32, Error> {
    let unusable = |why: &str| {
        let tool = tool.path.display();
        Error::Malformed(format!(
            "{tool} cannot be run ({why}); install a JDK, or set JAVA_HOME to one"
        ))
    };
    let run = match with_args(tool, ["-version".into()]).run_in(&env::temp_dir()) {
        Err(Error::Io { cause, .. }) => return Err(unusable(&cause.to_string())),
        ran => ran?,
    };
    let output = String::from_utf8_lossy(&[run.stdout, run.stderr].concat()).into_owned();
    version::of_tool(&output).ok_or_else(|| unusable(output.lines().next().unwrap_or("no version")))
}

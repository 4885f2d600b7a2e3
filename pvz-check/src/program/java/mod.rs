//! Building and running Java submissions, with no commands from the teacher.

mod bytecode;
mod compiler;
mod hosts;
mod installation;
mod pool;
mod project;
mod server;
mod source;
mod version;
mod zip;

use std::{path::Path, sync::Arc, time::Duration};

use compiler::Compiler;
pub(super) use hosts::Hosts;
use installation::Installation;
use project::{Layout, Project};
pub(super) use source::mend_file_names;
use zip::Files;

use super::{
    Program,
    built::{Built, Candidate, Unbuilt},
};
use crate::{
    Error,
    inspection::{self, Inspection},
};

/// The most main classes of one submission that are built.
const MAX_CANDIDATES: usize = 8;

/// The first release in which `main` need not be `public static` with parameters.
const RELAXED_MAIN: u32 = 25;

/// How long a JDK may take to say which it is.
const PATIENCE: Duration = Duration::from_secs(120);

/// Those that start with `sun` are for Java 18 and earlier.
const ENCODINGS: &[&str] = &[
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Dsun.stdout.encoding=UTF-8",
    "-Dsun.stderr.encoding=UTF-8",
];

const VM_OPTIONS: &[&str] = &[
    // The same on every teacher's machine. The compiler's messages are read, too.
    "-Duser.language=en",
    "-Duser.country=US",
    "-Duser.home=../home",
    "-Djava.io.tmpdir=../home",
    "-Xms96m",
    "-Xmx768m",
    "-Xlog:disable",
    "-XX:+DisplayVMOutputToStderr",
    // A quick start.
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    // Every class is the JDK's own, or fresh from its compiler. A later JDK may lack the option.
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:-BytecodeVerificationRemote",
];

/// One hash code for every object that has none of its own. Otherwise the order of a `HashSet` of
/// such objects would depend on what the JVM had done before.
const EQUAL_HASHES: [&str; 2] = ["-XX:+UnlockExperimentalVMOptions", "-XX:hashCode=2"];

#[derive(Clone, Debug)]
pub(super) struct Jdk {
    compiler: Compiler,
    launcher: Program,
    release: u32,
    pub shares_jvms: bool,
}

impl Jdk {
    pub fn find(time_limit: Duration, build_time_limit: Duration) -> Result<Self, Error> {
        let installation = Installation::find()?;
        let mut java = Program::new(installation.java(), [""; 0]).with_args(ENCODINGS);
        java.custody().permit = installation.permit();
        let java = java.with_args(VM_OPTIONS);
        Ok(Self {
            compiler: Compiler::new(java.clone().with_time_limit(build_time_limit)),
            launcher: java.with_args(EQUAL_HASHES).with_time_limit(time_limit),
            release: installation.release,
            shares_jvms: true,
        })
    }

    pub fn tools(&mut self) -> [&mut Program; 2] {
        [&mut self.compiler.program, &mut self.launcher]
    }

    /// Builds each class that has a `main` method, apart from the others.
    pub fn build_all(&self, folder: &Path) -> Result<Vec<Candidate>, Error> {
        let only = |unbuilt| Ok(vec![Err(unbuilt).into()]);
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
        let host = self.compiler.host()?;
        let candidate = |project: &Project<'_>| {
            let layout = project.layout();
            let built = match self.compile(project, &layout, folder)? {
                Ok(classes) => Ok(self.install(project, &classes, &host)?),
                Err(unbuilt) => Err(unbuilt),
            };
            let main = project.main.path.display().to_string();
            Ok(Candidate { main, built, inspection: self.inspect(&layout)? })
        };
        projects.iter().take(MAX_CANDIDATES).map(candidate).collect()
    }

    fn compile(
        &self,
        project: &Project<'_>,
        layout: &Layout<'_>,
        submission: &Path,
    ) -> Result<Result<Files, Unbuilt>, Error> {
        if !project.entry.is_classic && self.release < RELAXED_MAIN {
            let needs = format!("Its main method needs Java {RELAXED_MAIN}");
            let details = "It is not declared as public static void main(String[] args).";
            return Ok(Err(self.too_old(&needs, details)));
        }
        let (files, main) = (&layout.files, project.main.place());
        let output = match self.compiler.compile(files, &[&main])? {
            Ok(classes) => return Ok(Ok(classes)),
            Err(output) => layout.with_own_paths(&output),
        };
        // javac looks for a class only in the file of its name, where an IDE finds it in any.
        let hiding =
            layout.sources.iter().filter(|(place, it)| it.hides_a_type() && **place != main);
        let named: Vec<&str> = hiding.map(|(place, _)| &**place).chain([&*main]).collect();
        if named.len() > 1
            && let Ok(classes) = self.compiler.compile(files, &named)?
        {
            return Ok(Ok(classes));
        }
        let declared = version::declared_above(&submission.join(&project.root), submission);
        Ok(Err(match version::needed(&output, declared, self.release) {
            Some(needs) => self.too_old(&needs, &output),
            None => Unbuilt::broken(&output),
        }))
    }

    fn install(
        &self,
        project: &Project<'_>,
        classes: &Files,
        host: &Files,
    ) -> Result<Built, Error> {
        let copy = tempfile::tempdir().map_err(Error::in_scratch)?;
        let (folder, main) = (copy.path().to_owned(), project.class());
        let (java, path) = (self.launcher.of_submission(&folder), folder.join("classes.zip"));
        zip::write(&path, classes).map_err(Error::in_scratch)?;
        let may_share = self.shares_jvms && project.entry.is_classic;
        let tuned = java.clone().with_args(hosts::vm_options(self.release));
        let hosts = may_share.then(|| Hosts::of(tuned, host, classes, &main, &folder));
        let hosts = hosts.transpose()?.flatten().map(Arc::new);
        let program = java.with_args(["-cp".as_ref(), path.as_os_str(), main.as_ref()]);
        Ok(Built { program: Program { hosts, ..program }, folder, _copy: Some(copy) })
    }

    fn inspect(&self, layout: &Layout<'_>) -> Result<Inspection, Error> {
        let (places, paths): (Vec<&str>, Vec<&Path>) =
            layout.sources.iter().map(|(place, source)| (&**place, &*source.path)).unzip();
        let trees = self.compiler.parse(&layout.files, &places)?.unwrap_or_default();
        let remarks = inspection::remarks(&trees, &paths);
        Ok(Inspection { remarks, digest: Some(layout.digest()) })
    }

    fn too_old(&self, needs: &str, output: &str) -> Unbuilt {
        let sentence =
            format!("It needs a later Java than {}, with which it was built.", self.release);
        Unbuilt::new("jdk-too-old", sentence, &format!("{needs}.\n{output}"))
    }
}

//! The JDK's compiler and parser, kept running for a whole class. They run none of a student's code.

use std::{
    fmt, fs,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use super::{
    hosts,
    pool::Pool,
    server::Server,
    zip::{self, Files},
};
use crate::{
    Error,
    program::{Program, built::failure_of, scratch::Scratch},
};

const BUILDER: &str = "Builder.java";
const PROJECT: &str = "project.zip";
const WARM_UP: Duration = Duration::from_secs(5);

/// Most of javac runs too briefly to repay much work on its code.
const VM_OPTIONS: [&str; 4] = [
    "-XX:CompileThresholdScaling=2",
    "-XX:C1MaxInlineSize=12",
    "-XX:C1MaxInlineLevel=3",
    "-Xmn64m",
];

#[derive(Clone)]
pub(super) struct Compiler {
    pub program: Program,
    pool: Arc<Pool<Server>>,
    host: Arc<Mutex<Option<Files>>>,
}

/// Without what comes and goes, since kept marks rest on this text.
impl fmt::Debug for Compiler {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.program.fmt(f)
    }
}

struct Answer {
    output: Vec<u8>,
    classes: Files,
}

impl Compiler {
    pub fn new(java: Program) -> Self {
        let program = java.with_args(VM_OPTIONS).with_args([BUILDER]);
        Self { program, pool: Arc::new(Pool::new(WARM_UP)), host: Arc::default() }
    }

    /// The classes of the host. If these cannot be built, the fault is no student's.
    pub fn host(&self) -> Result<Files, Error> {
        let mut host = self.host.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(classes) = &*host {
            return Ok(classes.clone());
        }
        let name = format!("{}.java", hosts::CLASS);
        let sources = Files::from([(name.clone(), hosts::SOURCE.into())]);
        let classes = self.compile(&sources, &[&name])?.map_err(|output| {
            let advice = "If the sandbox hides a part of the JDK, open its folder with --allow.";
            Error::Malformed(format!("{} fails: {output}\n{advice}", self.program.path.display()))
        })?;
        Ok(host.insert(classes).clone())
    }

    /// The classes of the `named` sources and of those that they need, or else what is wrong.
    pub fn compile(&self, sources: &Files, named: &[&str]) -> Result<Result<Files, String>, Error> {
        Ok(self.ask("compile", sources, named)?.map(|answer| answer.classes))
    }

    /// The syntax trees of the `named` sources, as `Builder.java` writes them.
    pub fn parse(&self, sources: &Files, named: &[&str]) -> Result<Option<String>, Error> {
        let answer = self.ask("parse", sources, named)?.ok();
        Ok(answer.map(|answer| String::from_utf8_lossy(&answer.output).into_owned()))
    }

    fn ask(
        &self,
        request: &str,
        sources: &Files,
        named: &[&str],
    ) -> Result<Result<Answer, String>, Error> {
        let mut turn = self.pool.turn();
        let mut server = turn.server.take().map_or_else(|| self.start(), Ok)?;
        let project = server.scratch.work().join(PROJECT);
        zip::write(&project, sources).map_err(Error::in_scratch)?;
        let run = server.ask(&self.program, request, named.join("\n").as_bytes())?;
        let answer = match failure_of(&run) {
            Some(output) => Err(output),
            None => {
                let classes = zip::classes_in(&project).map_err(Error::in_scratch)?;
                Ok(Answer { output: run.stdout, classes })
            }
        };
        turn.server = Some(server).filter(Server::is_fit);
        Ok(answer)
    }

    fn start(&self) -> Result<Server, Error> {
        let scratch = Scratch::new().map_err(Error::in_scratch)?;
        let source = include_str!("tools/Builder.java");
        fs::write(scratch.work().join(BUILDER), source).map_err(Error::in_scratch)?;
        Server::start(&self.program, scratch)
    }
}

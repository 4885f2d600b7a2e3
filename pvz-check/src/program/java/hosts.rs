//! Playing many cases in one JVM, for as long as that is sure to go as it would in a JVM for each.

use std::{
    path::Path,
    sync::atomic::{AtomicUsize, Ordering},
    time::Duration,
};

use super::{
    bytecode,
    pool::Pool,
    server::Server,
    zip::{self, Files},
};
use crate::{
    Case, Error,
    program::{Ending, Program, Run, scratch::Scratch},
};

pub(super) const SOURCE: &str = include_str!("tools/Host.java");
pub(super) const CLASS: &str = "org/pvzcheck/Host";

/// A case in doubt is played twice, so a program with this many gets a JVM for each of the rest.
const MAX_DOUBTS: usize = 3;
const WARM_UP: Duration = Duration::from_secs(1);

/// Has a host be slow to compile a program's methods, which last for one case, but not the JDK's.
/// These can be told apart in this way from Java 17.
pub(super) fn vm_options(release: u32) -> &'static [&'static str] {
    const OPTIONS: &[&str] = &[
        "-XX:CompileThresholdScaling=10",
        "-XX:CompileCommand=quiet",
        "-XX:CompileCommand=CompileThresholdScaling,java/*.*,0.1",
        "-XX:CompileCommand=CompileThresholdScaling,jdk/*.*,0.1",
        "-XX:CompileCommand=CompileThresholdScaling,sun/*.*,0.1",
    ];
    if release >= 17 { OPTIONS } else { &[] }
}

#[derive(Debug)]
pub(in crate::program) struct Hosts {
    program: Program,
    pool: Pool<Server>,
    doubts: AtomicUsize,
}

impl Hosts {
    /// Hosts for the program that has these `classes`, unless it might leave something behind in a
    /// JVM. Their files go in `folder`, which `java` must be able to read.
    pub(super) fn of(
        java: Program,
        host: &Files,
        classes: &Files,
        main: &str,
        folder: &Path,
    ) -> Result<Option<Self>, Error> {
        let hosted = |(name, code): (&String, &Vec<u8>)| {
            Some((format!("game/{name}"), bytecode::hosted(code, classes)?))
        };
        let Some(mut files) = classes.iter().map(hosted).collect::<Option<Files>>() else {
            return Ok(None);
        };
        files.extend(host.clone());
        let path = folder.join("hosted.zip");
        zip::write(&path, &files).map_err(Error::in_scratch)?;
        let (zip, class) = (path.as_os_str(), CLASS.replace('/', "."));
        let program = java.with_args(["-cp".as_ref(), zip, class.as_ref(), zip]);
        let program = program.with_args([main]);
        Ok(Some(Self { program, pool: Pool::new(WARM_UP), doubts: AtomicUsize::new(0) }))
    }

    /// Plays a case, unless there is any doubt that a JVM of its own would do the same.
    pub fn run(&self, case: &Case, record: Option<&[u8]>) -> Result<Option<Run>, Error> {
        if self.doubts.load(Ordering::Relaxed) >= MAX_DOUBTS {
            return Ok(None);
        }
        let mut turn = self.pool.turn();
        let mut server = match turn.server.take() {
            Some(server) => server,
            None => Server::start(&self.program, Scratch::new().map_err(Error::in_scratch)?)?,
        };
        self.program.furnish(&server.scratch, case, record).map_err(Error::in_scratch)?;
        let arguments = format!("{} {}", case.level.name(), case.seed);
        let run = server.ask(&self.program, &arguments, &case.input)?;
        if !server.is_well || !matches!(run.ending, Ending::Exited(_)) {
            self.doubts.fetch_add(1, Ordering::Relaxed);
            return Ok(None);
        }
        let Run { ending, stdout, stderr, record } = run.with_record_in(&server.scratch);
        turn.server = Some(server).filter(|it| it.is_fit() && it.scratch.empty().is_ok());
        drop(turn);
        Ok(Some(Run { ending, stdout: unhosted(stdout), stderr: unhosted(stderr), record }))
    }
}

/// An output whose stack traces end at `main`, without the host's one frame below that.
fn unhosted(output: Vec<u8>) -> Vec<u8> {
    const FRAME: &str = "\tat org.pvzcheck.Host";
    if !output.utf8_chunks().any(|chunk| chunk.valid().contains(FRAME)) {
        return output;
    }
    let one_fewer = |line: &[u8]| {
        let (indent, rest) = str::from_utf8(line).ok()?.split_once("\t... ")?;
        let (frames, end) = rest.split_once(" more")?;
        let frames = frames.parse::<u32>().ok()?.checked_sub(1)?;
        Some(format!("{indent}\t... {frames} more{end}").into_bytes())
    };
    let lines = output.split_inclusive(|byte| *byte == b'\n');
    let own = lines.filter(|line| !line.starts_with(FRAME.as_bytes()));
    own.flat_map(|line| one_fewer(line).unwrap_or_else(|| line.to_owned())).collect()
}

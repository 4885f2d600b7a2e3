//! One run of a program, within its limits.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, Write},
    path::Path,
    process::{Command, ExitStatus},
    sync::atomic::Ordering,
    thread,
    time::{Duration, Instant},
};

use super::{Program, family::Family, paths, record_file};
use crate::{
    Case, Error, RecordAccess,
    case::{self, MAX_TRANSCRIPT_BYTES},
};

const RECORD_FILE: &str = "record.txt";

/// How a run stopped.
#[derive(Debug)]
pub(crate) enum Ending {
    Exited(ExitStatus),
    TimedOut(Duration),
    Flooded,
}

#[derive(Debug)]
pub(crate) struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// The `record.txt` that it left.
    pub record: Option<Vec<u8>>,
}

impl Program {
    /// Plays a case in a scratch directory.
    pub(crate) fn run(&self, case: &Case, record: Option<&[u8]>) -> Result<Run, Error> {
        let scratch = tempfile::tempdir().map_err(Error::in_scratch)?;
        let work = scratch.path().join("work");
        self.furnish(&work, record, case.record_access).map_err(Error::in_scratch)?;
        let mut command = self.command(&work);
        command.arg(case.level.name()).arg(case.seed.to_string());
        command.env("PVZ_HOME", scratch.path().join("home"));
        let run = self.supervise(command, &case.input)?;
        Ok(Run { record: case::read(&work.join(RECORD_FILE)).ok().flatten(), ..run })
    }

    /// Runs it in `folder`, with no input and no more arguments.
    pub(super) fn run_in(&self, folder: &Path) -> Result<Run, Error> {
        self.supervise(self.command(folder), b"")
    }

    fn furnish(&self, work: &Path, record: Option<&[u8]>, access: RecordAccess) -> io::Result<()> {
        fs::create_dir(work)?;
        record_file::provide(&work.join(RECORD_FILE), record, access)?;
        self.lent.iter().try_for_each(|original| paths::lend(original, work))
    }

    fn command(&self, folder: &Path) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.args).current_dir(folder);
        command
    }

    fn supervise(&self, mut command: Command, input: &[u8]) -> Result<Run, Error> {
        let outputs = redirect(&mut command, input).map_err(Error::in_scratch)?;
        let ending = self.watch(self.start(&mut command)?, &outputs)?;
        let [stdout, stderr] = outputs.map(|file| read_back(file).map_err(Error::in_scratch));
        Ok(Run { ending, stdout: stdout?, stderr: stderr?, record: None })
    }

    fn start(&self, command: &mut Command) -> Result<Family, Error> {
        let began = Instant::now();
        loop {
            self.heed_interruption()?;
            match Family::start(command) {
                // A program that was just written stays open in any child that another thread was
                // starting just then.
                Err(error)
                    if error.kind() == io::ErrorKind::ExecutableFileBusy
                        && began.elapsed() < self.time_limit =>
                {
                    thread::sleep(Duration::from_millis(10));
                }
                started => return started.map_err(Error::at(&self.path)),
            }
        }
    }

    fn watch(&self, mut family: Family, outputs: &[File; 2]) -> Result<Ending, Error> {
        let began = Instant::now();
        let is_over_cap =
            |file: &File| file.metadata().is_ok_and(|it| it.len() > MAX_TRANSCRIPT_BYTES);
        loop {
            let status = family.status().map_err(Error::at(&self.path))?;
            self.heed_interruption()?;
            if outputs.iter().any(is_over_cap) {
                return Ok(Ending::Flooded);
            } else if let Some(status) = status {
                return Ok(Ending::Exited(status));
            } else if began.elapsed() > self.time_limit {
                return Ok(Ending::TimedOut(self.time_limit));
            }
            // A quick program is seen to end at once, and a slow one costs few looks.
            let pause = began.elapsed() / 32;
            thread::sleep(pause.clamp(Duration::from_micros(200), Duration::from_millis(5)));
        }
    }

    fn heed_interruption(&self) -> Result<(), Error> {
        if self.is_interrupted.load(Ordering::Relaxed) { Err(Error::Interrupted) } else { Ok(()) }
    }
}

/// Gives a command files rather than pipes: nothing can block on them, whoever inherits them.
fn redirect(command: &mut Command, input: &[u8]) -> io::Result<[File; 2]> {
    let mut stdin = tempfile::tempfile()?;
    stdin.write_all(input)?;
    stdin.rewind()?;
    let [stdout, stderr] = [tempfile::tempfile()?, tempfile::tempfile()?];
    command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    Ok([stdout, stderr])
}

fn read_back(mut file: File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(MAX_TRANSCRIPT_BYTES) as usize);
    file.rewind()?;
    file.take(MAX_TRANSCRIPT_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

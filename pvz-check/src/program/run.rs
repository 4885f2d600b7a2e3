//! One run of a program, within its limits.

use std::{
    io,
    path::Path,
    process::{Command, ExitStatus},
    sync::atomic::Ordering,
    thread,
    time::{Duration, Instant},
};

use super::{Program, family::Family, paths, record_file, scratch::Scratch};
use crate::{Case, Error, RecordAccess, case};

const RECORD_FILE: &str = "record.txt";

/// How often the memory of a confined program is added up.
const WEIGHING_PERIOD: Duration = Duration::from_millis(200);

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
        let hosted = self.hosts.as_ref().map(|hosts| hosts.run(case, record)).transpose()?;
        let run = hosted.flatten().map_or_else(|| self.run_alone(case, record), Ok)?;
        // A case may itself refuse the program its record file.
        if let Some(custody) = &self.custody
            && case.record_access != RecordAccess::ReadOnly
        {
            custody.look_for_refusal(&run);
        }
        Ok(run)
    }

    fn run_alone(&self, case: &Case, record: Option<&[u8]>) -> Result<Run, Error> {
        let scratch = Scratch::new().map_err(Error::in_scratch)?;
        self.furnish(&scratch, case, record).map_err(Error::in_scratch)?;
        let mut command = self.command(&scratch.work());
        command.arg(case.level.name()).arg(case.seed.to_string()).env("PVZ_HOME", scratch.home());
        Ok(self.supervise(command, &scratch, &case.input)?.with_record_in(&scratch))
    }

    /// Runs it in `folder`, with no input and no more arguments.
    pub(super) fn run_in(&self, folder: &Path) -> Result<Run, Error> {
        let scratch = Scratch::new().map_err(Error::in_scratch)?;
        let run = self.supervise(self.command(folder), &scratch, b"")?;
        self.custody.iter().for_each(|custody| custody.look_for_refusal(&run));
        Ok(run)
    }

    pub(super) fn furnish(
        &self,
        scratch: &Scratch,
        case: &Case,
        record: Option<&[u8]>,
    ) -> io::Result<()> {
        let work = scratch.work();
        record_file::provide(&work.join(RECORD_FILE), record, case.record_access)?;
        self.lent.iter().try_for_each(|original| paths::lend(original, &work))
    }

    pub(super) fn command(&self, folder: &Path) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.args).current_dir(folder);
        command
    }

    fn supervise(
        &self,
        mut command: Command,
        scratch: &Scratch,
        input: &[u8],
    ) -> Result<Run, Error> {
        let redirected = scratch.feed(input).and_then(|()| scratch.redirect(&mut command));
        redirected.map_err(Error::in_scratch)?;
        let ending = self.watch(&mut self.start(&mut command, scratch)?, scratch, |pause| {
            thread::sleep(pause);
            None
        })?;
        scratch.collect(ending).map_err(Error::in_scratch)
    }

    pub(super) fn start(&self, command: &mut Command, scratch: &Scratch) -> Result<Family, Error> {
        let began = Instant::now();
        loop {
            self.heed_interruption()?;
            let started = match &self.custody {
                Some(custody) => custody.start(command, scratch),
                None => Family::start(command),
            };
            match started {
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

    /// Waits until the program ends or passes a limit, or until `wait` gives a status. That is
    /// called with the longest that it may wait.
    pub(super) fn watch(
        &self,
        family: &mut Family,
        scratch: &Scratch,
        mut wait: impl FnMut(Duration) -> Option<ExitStatus>,
    ) -> Result<Ending, Error> {
        let (began, mut weighed) = (Instant::now(), Instant::now());
        loop {
            // A quick program is seen to end at once, and a slow one costs few looks.
            let pause = began.elapsed() / 32;
            let told = wait(pause.clamp(Duration::from_micros(200), Duration::from_millis(5)));
            let status = told.or(family.status().map_err(Error::at(&self.path))?);
            self.heed_interruption()?;
            if scratch.is_flooded() {
                return Ok(Ending::Flooded);
            } else if let Some(status) = status {
                return Ok(Ending::Exited(status));
            } else if began.elapsed() > self.time_limit {
                return Ok(Ending::TimedOut(self.time_limit));
            } else if weighed.elapsed() > WEIGHING_PERIOD {
                if self.custody.as_ref().is_some_and(|custody| custody.is_exceeded_by(family)) {
                    family.kill();
                }
                weighed = Instant::now();
            }
        }
    }

    fn heed_interruption(&self) -> Result<(), Error> {
        if self.is_interrupted.load(Ordering::Relaxed) { Err(Error::Interrupted) } else { Ok(()) }
    }
}

impl Run {
    pub(super) fn with_record_in(self, scratch: &Scratch) -> Self {
        Self { record: case::read(&scratch.work().join(RECORD_FILE)).ok().flatten(), ..self }
    }
}

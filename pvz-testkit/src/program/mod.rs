use std::{
    ffi::OsString,
    fs::{self, File},
    io,
    path::{self, Path, PathBuf},
    process::{Child, Command, ExitStatus},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use crate::{
    Case, Error,
    case::{MAX_TRANSCRIPT_BYTES, read_capped},
};

/// An implementation of the game, which takes `LEVEL SEED` after its own arguments.
///
/// It is started without a shell, in a scratch directory, with a time limit and a cap of 16 MiB on
/// its output. That guards against mistakes, and is no sandbox for a hostile program.
#[derive(Clone, Debug)]
pub struct Program {
    path: PathBuf,
    args: Vec<OsString>,
    time_limit: Duration,
    is_interrupted: Arc<AtomicBool>,
}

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
}

impl Program {
    /// A program with a time limit of 10 seconds a run.
    pub fn new(
        path: impl Into<PathBuf>,
        args: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Self {
        let mut path = path.into();
        // It will run elsewhere, so `./game` must be pinned down now. A bare name is for PATH.
        if path.components().count() > 1 {
            path = path::absolute(&path).unwrap_or(path);
        }
        Self {
            path,
            args: args.into_iter().map(Into::into).collect(),
            time_limit: Duration::from_secs(10),
            is_interrupted: Arc::default(),
        }
    }

    /// Splits a command line at spaces, minding quotes. Nothing in it is expanded.
    ///
    /// # Errors
    ///
    /// If it is empty or has an unclosed quote.
    pub fn parse(line: &str) -> Result<Self, Error> {
        match shlex::split(line).as_deref() {
            Some([path, args @ ..]) => Ok(Self::new(path, args)),
            _ => Err(Error::Malformed(format!(
                "the program {line:?} is empty or has an unclosed quote"
            ))),
        }
    }

    /// Sets how long a run may take.
    #[must_use]
    pub fn with_time_limit(self, time_limit: Duration) -> Self {
        Self { time_limit, ..self }
    }

    /// Has a run stop with an error once `flag` is set. A program has a process group of its own, so
    /// that its helpers end with it, and so it does not get the terminal's Ctrl-C by itself.
    #[must_use]
    pub fn interrupted_by(self, flag: Arc<AtomicBool>) -> Self {
        Self { is_interrupted: flag, ..self }
    }

    pub(crate) fn run(&self, case: &Case, record: Option<&[u8]>) -> Result<Run, Error> {
        self.try_run(case, record).map_err(Error::at(&self.path))
    }

    fn try_run(&self, case: &Case, record: Option<&[u8]>) -> io::Result<Run> {
        let scratch = tempfile::tempdir()?;
        let [stdin, stdout, stderr, work, home] =
            ["stdin", "stdout", "stderr", "work", "home"].map(|name| scratch.path().join(name));
        fs::create_dir(&work)?;
        fs::write(&stdin, &case.input)?;
        record.map_or(Ok(()), |record| fs::write(work.join("record.txt"), record))?;

        let mut command = Command::new(&self.path);
        command.args(&self.args).arg(case.level.name()).arg(case.seed.to_string());
        command.current_dir(work).env("PVZ_HOME", home);
        // Files rather than pipes: nothing can block on them, whoever inherits them.
        command
            .stdin(File::open(stdin)?)
            .stdout(File::create(&stdout)?)
            .stderr(File::create(&stderr)?);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);

        let mut child = command.spawn()?;
        let ending = self.watch(&mut child, [&stdout, &stderr]);
        stop(&mut child);
        Ok(Run { ending: ending?, stdout: read_capped(&stdout)?, stderr: read_capped(&stderr)? })
    }

    fn watch(&self, child: &mut Child, outputs: [&Path; 2]) -> io::Result<Ending> {
        let start = Instant::now();
        let is_over_cap =
            |path: &&Path| fs::metadata(path).is_ok_and(|it| it.len() > MAX_TRANSCRIPT_BYTES);
        loop {
            let status = child.try_wait()?;
            if self.is_interrupted.load(Ordering::Relaxed) {
                return Err(io::Error::other("interrupted"));
            } else if outputs.iter().any(is_over_cap) {
                return Ok(Ending::Flooded);
            } else if let Some(status) = status {
                return Ok(Ending::Exited(status));
            } else if start.elapsed() > self.time_limit {
                return Ok(Ending::TimedOut(self.time_limit));
            }
            thread::sleep(Duration::from_millis(1));
        }
    }
}

/// Ends a program, with any helpers that it has started.
fn stop(child: &mut Child) {
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process_group};
        _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    }
    _ = child.kill();
    _ = child.wait();
}

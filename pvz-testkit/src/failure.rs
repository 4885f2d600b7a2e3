use std::{fmt, process::ExitStatus, time::Duration};

use crate::{
    Mismatch,
    mismatch::shown,
    program::{Ending, Run},
};

const MAX_STDERR_LINES: usize = 8;

/// How a program failed a case. It displays as a report.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    fault: Fault,
    mismatch: Option<Mismatch>,
    stderr: Vec<String>,
}

/// The sort of a [`Failure`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// It ended well, but printed something else.
    WrongLine,
    /// It ended with this status.
    Crash(ExitStatus),
    /// It was still running after this long.
    Hang(Duration),
    /// It printed more than 16 MiB.
    Flood,
}

impl Failure {
    pub(crate) fn of(run: &Run, mismatch: Option<Mismatch>) -> Option<Self> {
        let fault = match run.ending {
            Ending::Exited(status) if status.success() => {
                mismatch.as_ref().map(|_| Fault::WrongLine)?
            }
            Ending::Exited(status) => Fault::Crash(status),
            Ending::TimedOut(limit) => Fault::Hang(limit),
            Ending::Flooded => Fault::Flood,
        };
        let stderr = String::from_utf8_lossy(&run.stderr);
        let stderr =
            stderr.lines().take(MAX_STDERR_LINES).map(|line| shown(&format!("{line}\n"))).collect();
        Some(Self { fault, mismatch, stderr })
    }

    /// What sort of failure it is.
    pub fn fault(&self) -> Fault {
        self.fault
    }

    /// Where the output first went wrong, if it did.
    pub fn mismatch(&self) -> Option<&Mismatch> {
        self.mismatch.as_ref()
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.fault, &self.mismatch) {
            (Fault::WrongLine, mismatch) => {
                return mismatch.iter().try_for_each(|it| write!(f, "wrong output at {it}"));
            }
            (Fault::Crash(status), _) => writeln!(f, "crash: {status}")?,
            (Fault::Hang(limit), _) => writeln!(f, "hang: timed out after {limit:?}")?,
            (Fault::Flood, _) => writeln!(f, "too much output: stopped at the cap of 16 MiB")?,
        }
        self.stderr.iter().try_for_each(|line| writeln!(f, "  stderr: {line}"))?;
        self.mismatch
            .iter()
            .try_for_each(|it| writeln!(f, "Its output stops or departs at {}.", it.place()))
    }
}

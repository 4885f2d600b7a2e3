use std::{fmt, process::ExitStatus, time::Duration};

use crate::{
    Mismatch,
    program::{Ending, Run},
    text::first_lines,
};

const MAX_STDERR_LINES: usize = 8;

/// How a program failed a case. It displays as a report.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// How it stopped, unless that was well.
    stop: Option<Fault>,
    mismatch: Option<Mismatch>,
    stderr: Vec<String>,
}

/// The sort of a [`Failure`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// It printed something else, before anything worse happened.
    WrongLine,
    /// It ended with this status.
    Crash(ExitStatus),
    /// It was still running after this long.
    Hang(Duration),
    /// It printed more than 16 MiB.
    Flood,
}

impl Fault {
    /// How a run stopped, unless that was well.
    pub(crate) fn of(ending: &Ending) -> Option<Self> {
        match *ending {
            Ending::Exited(status) => (!status.success()).then_some(Self::Crash(status)),
            Ending::TimedOut(limit) => Some(Self::Hang(limit)),
            Ending::Flooded => Some(Self::Flood),
        }
    }

    pub(crate) fn headline(self) -> String {
        match self {
            Self::WrongLine => "wrong output".to_owned(),
            Self::Crash(status) => format!("crash: {status}"),
            Self::Hang(limit) => format!("hang: timed out after {limit:?}"),
            Self::Flood => "too much output: stopped at the cap of 16 MiB".to_owned(),
        }
    }
}

impl Failure {
    pub(crate) fn of(run: &Run, mismatch: Option<Mismatch>) -> Option<Self> {
        let (stop, stderr) = (Fault::of(&run.ending), first_lines(&run.stderr, MAX_STDERR_LINES));
        (stop.is_some() || mismatch.is_some()).then_some(Self { stop, mismatch, stderr })
    }

    /// What went wrong first.
    pub fn fault(&self) -> Fault {
        let is_wrong_earlier = self.mismatch.as_ref().is_some_and(Mismatch::is_outlived);
        self.stop.filter(|_| !is_wrong_earlier).unwrap_or(Fault::WrongLine)
    }

    /// Where the output first went wrong, if it did.
    pub fn mismatch(&self) -> Option<&Mismatch> {
        self.mismatch.as_ref()
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (wrong_line, last_line) = match self.fault() {
            Fault::WrongLine => (self.mismatch(), None),
            _ => (None, self.mismatch()),
        };
        wrong_line.iter().try_for_each(|it| write!(f, "wrong output at {it}"))?;
        let Some(stop) = self.stop else { return Ok(()) };
        writeln!(f, "{}{}", if wrong_line.is_some() { "Later, " } else { "" }, stop.headline())?;
        self.stderr.iter().try_for_each(|line| writeln!(f, "  stderr: {line}"))?;
        last_line
            .iter()
            .try_for_each(|it| writeln!(f, "Its output stops or departs at {}.", it.place()))
    }
}

//! Running cases so that a busy machine costs no mark.

use std::sync::{
    PoisonError, RwLock,
    atomic::{AtomicUsize, Ordering},
};

use crate::{
    Case, Error, Program,
    program::{Ending, Run},
};

/// A program that has run out of time this often with the machine to itself does hang. Trying all
/// its other cases alone would only hold up the class.
const HANGS_TO_BELIEVE: usize = 2;

/// Each run has a share of it, and a run that is tried again has it all.
static MACHINE: RwLock<()> = RwLock::new(());

/// Does `work` while no case is being tried alone. It must not wait for rayon's pool.
pub(crate) fn sharing_the_machine<T>(work: impl FnOnce() -> T) -> T {
    let _share = MACHINE.read().unwrap_or_else(PoisonError::into_inner);
    work()
}

pub(crate) struct Runner<'a> {
    program: &'a Program,
    hangs_alone: AtomicUsize,
}

impl<'a> Runner<'a> {
    pub fn new(program: &'a Program) -> Self {
        Self { program, hangs_alone: AtomicUsize::new(0) }
    }

    /// Runs a case, and if it runs out of time, runs it again alone.
    pub fn run(&self, case: &Case) -> Result<Run, Error> {
        let run = || self.program.run(case, case.record.as_deref());
        let is_late = |run: &Run| matches!(run.ending, Ending::TimedOut(_));
        let is_doubtful = || self.hangs_alone.load(Ordering::Relaxed) < HANGS_TO_BELIEVE;
        let first = sharing_the_machine(run)?;
        if !is_late(&first) || !is_doubtful() {
            return Ok(first);
        }
        let _whole = MACHINE.write().unwrap_or_else(PoisonError::into_inner);
        if !is_doubtful() {
            return Ok(first);
        }
        run().inspect(|second| {
            _ = self.hangs_alone.fetch_add(is_late(second).into(), Ordering::Relaxed)
        })
    }
}

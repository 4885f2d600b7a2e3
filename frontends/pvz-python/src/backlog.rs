//! Work that the next call will want, for a thread that has nothing else to do.

use std::sync::{
    Mutex, PoisonError, Weak,
    atomic::{AtomicUsize, Ordering},
};

use crate::draw::Draw;

/// One that nobody holds any longer is not run, and whoever wants its result copes if it has not been.
pub type Chores = Vec<Weak<Draw>>;

/// A list for each thread, since a chore is best done where its result will be used.
#[derive(Debug)]
pub struct Backlog(Box<[List]>);

/// No two share a line of the cache.
#[derive(Debug, Default)]
#[repr(align(128))]
struct List {
    chores: Mutex<Chores>,
    /// An idle thread watches this, and leaves the lock alone.
    length: AtomicUsize,
}

impl Backlog {
    pub fn new(threads: usize) -> Self {
        Self((0..threads).map(|_| List::default()).collect())
    }

    pub fn add(&self, thread: usize, new: Chores) {
        self.0[thread].change(|chores| chores.extend(new));
    }

    /// Runs one of a thread's own chores, and says whether it had any.
    pub fn run_own(&self, thread: usize) -> bool {
        let list = &self.0[thread];
        let next = (list.length.load(Ordering::Relaxed) > 0).then(|| list.change(Vec::pop));
        next.flatten().inspect(run).is_some()
    }

    /// The same, or else one of another thread's.
    pub fn run_any(&self, thread: usize) -> bool {
        self.run_own(thread) || (0..self.0.len()).any(|other| self.run_own(other))
    }
}

pub fn run(chore: &Weak<Draw>) {
    chore.upgrade().inspect(|chore| chore.run());
}

impl List {
    fn change<T>(&self, edit: impl FnOnce(&mut Chores) -> T) -> T {
        let mut chores = self.chores.lock().unwrap_or_else(PoisonError::into_inner);
        let result = edit(&mut chores);
        self.length.store(chores.len(), Ordering::Relaxed);
        result
    }
}

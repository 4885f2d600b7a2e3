//! Threads that help the caller's own. They do not survive `fork`, which is how Python starts its
//! workers, so each process starts its own.

use std::{
    hint, mem, process,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicUsize, Ordering},
    },
    time::{Duration, Instant},
};

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::backlog::{self, Backlog, Chores};

/// On a busy machine a helper is kept waiting for a core, and the caller for the helper. Once that
/// has lost this much more time than help has saved, the caller works alone for a while.
const TOLERATED_LOSS: Duration = Duration::from_millis(10);
const TIME_ALONE: Duration = Duration::from_millis(200);

/// How long the caller waits for the last job awake. Falling asleep and waking take longer than a job.
const SPIN: Duration = Duration::from_micros(100);

/// How long a helper stays awake for the next call, if this one came as soon after the last.
const LINGER: Duration = Duration::from_micros(200);

/// A thread that has no more jobs left than this does them itself.
const NOT_TAKEN: usize = 3;

/// The helpers of all batches that have not gone back to sleep.
static AWAKE: AtomicUsize = AtomicUsize::new(0);

/// Waits until no helper is at a chore. One may hold a lock, which would never be released in the
/// child of a `fork`. The count can itself be left over from a parent, hence the limit.
pub fn wait_for_helpers() {
    spin(Duration::from_secs(1), || AWAKE.load(Ordering::Acquire) == 0);
}

/// What the caller and the helpers tell each other while they are awake.
#[derive(Debug)]
struct Signals {
    calls: AtomicUsize,
    busy: AtomicUsize,
    backlog: Backlog,
}

#[derive(Debug)]
pub struct Helpers {
    count: usize,
    /// The pool, with the process that its threads are in.
    pool: Option<(u32, ThreadPool)>,
    loss: Duration,
    alone_until: Instant,
    last_end: Instant,
    signals: Arc<Signals>,
}

impl Helpers {
    pub fn new(count: usize) -> Self {
        let (now, loss, signals) = (Instant::now(), Duration::ZERO, Signals::new(count + 1));
        Self { count, pool: None, loss, alone_until: now, last_end: now, signals }
    }

    /// The caller's thread and the helpers.
    pub fn threads(&self) -> usize {
        self.count + 1
    }

    /// Does every job, and returns what each thread has gathered. There is a share of the jobs for
    /// each thread. A job's memory is slow to move to another core, so a thread takes from the share
    /// of another only if that one is well behind.
    ///
    /// A job may leave chores. A thread does them whenever it would wait, as a helper does between
    /// calls. The next call starts with those that are left.
    pub fn share<S: ExactSizeIterator + Send, R: Default + Send>(
        &mut self,
        shares: Vec<S>,
        work: impl Fn(S::Item, &mut Chores, &mut R) + Sync,
    ) -> Vec<R> {
        self.forget_inherited();
        let (start, signals) = (Instant::now(), Arc::clone(&self.signals));
        let linger = if start < self.last_end + LINGER { LINGER } else { Duration::ZERO };
        let pool = if start < self.alone_until { None } else { self.pool() };
        let Some(pool) = pool else {
            let (mut chores, mut gathered) = (Chores::new(), R::default());
            shares.into_iter().flatten().for_each(|job| work(job, &mut chores, &mut gathered));
            chores.iter().for_each(backlog::run);
            return vec![gathered];
        };
        let shares =
            Vec::from_iter(shares.into_iter().map(|jobs| Share(Mutex::new((jobs, R::default())))));
        let take_part = |thread: usize| {
            while signals.backlog.run_own(thread) {}
            let (own, mut chores, mut gathered) = (&shares[thread], Chores::new(), R::default());
            let spare = || shares.iter().find_map(|share| share.take(NOT_TAKEN));
            while let Some(job) = own.take(0).or_else(spare) {
                work(job, &mut chores, &mut gathered);
            }
            own.lock().1 = gathered;
            signals.backlog.add(thread, chores);
        };
        let call = signals.calls.load(Ordering::Relaxed) + 1;
        signals.busy.fetch_add(pool.current_num_threads(), Ordering::Relaxed);
        AWAKE.fetch_add(pool.current_num_threads(), Ordering::Relaxed);
        let worked = pool.in_place_scope(|scope| {
            scope.spawn_broadcast(|_, helper| {
                let thread = helper.index() + 1;
                take_part(thread);
                // This runs once it has left the scope, so the caller need not sleep on that.
                let signals = Arc::clone(&signals);
                rayon::spawn(move || signals.finish(thread, call, linger));
            });
            signals.calls.store(call, Ordering::Relaxed);
            take_part(0);
            let is_done = || signals.busy.load(Ordering::Relaxed) == 0;
            while !is_done() && signals.backlog.run_any(0) {}
            let worked = start.elapsed();
            spin(SPIN, is_done);
            worked
        });
        self.last_end = Instant::now();
        let waited = (self.last_end - start).saturating_sub(worked);
        self.loss = (self.loss + waited).saturating_sub(worked);
        if self.loss > TOLERATED_LOSS {
            (self.loss, self.alone_until) = (Duration::ZERO, Instant::now() + TIME_ALONE);
        }
        shares.iter().map(|share| mem::take(&mut share.lock().1)).collect()
    }

    /// None if no helper is wanted, or the system gives no threads.
    fn pool(&mut self) -> Option<&ThreadPool> {
        if self.pool.is_none() && self.count > 0 {
            let built = ThreadPoolBuilder::new().num_threads(self.count).build();
            self.pool = built.ok().map(|pool| (process::id(), pool));
        }
        self.pool.as_ref().map(|(_, pool)| pool)
    }

    /// Even dropping a parent's pool could wait for a lock that no thread here will release.
    fn forget_inherited(&mut self) {
        if let Some(pool) = self.pool.take_if(|(owner, _)| *owner != process::id()) {
            let fresh = Signals::new(self.threads());
            mem::forget((pool, mem::replace(&mut self.signals, fresh)));
        }
    }
}

/// The jobs that are left to a thread, and then what it has gathered. No two share a line of the cache.
#[repr(align(128))]
struct Share<S, R>(Mutex<(S, R)>);

impl<S: ExactSizeIterator, R> Share<S, R> {
    fn lock(&self) -> MutexGuard<'_, (S, R)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A job, if more than `kept` are left.
    fn take(&self, kept: usize) -> Option<S::Item> {
        Some(&mut self.lock().0).filter(|jobs| jobs.len() > kept)?.next()
    }
}

impl Signals {
    fn new(threads: usize) -> Arc<Self> {
        Arc::new(Self { calls: 0.into(), busy: 0.into(), backlog: Backlog::new(threads) })
    }

    fn finish(&self, thread: usize, call: usize, linger: Duration) {
        self.busy.fetch_sub(1, Ordering::Relaxed);
        let is_called = || self.calls.load(Ordering::Relaxed) > call;
        spin(linger, || {
            while !is_called() && self.backlog.run_any(thread) {}
            is_called()
        });
        AWAKE.fetch_sub(1, Ordering::Release);
    }
}

fn spin(most: Duration, is_over: impl Fn() -> bool) {
    let end = Instant::now() + most;
    while !is_over() && Instant::now() < end {
        hint::spin_loop();
    }
}

impl Drop for Helpers {
    fn drop(&mut self) {
        self.forget_inherited();
    }
}

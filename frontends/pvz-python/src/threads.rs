//! Threads that help the caller's own. They do not survive `fork`, which is how Python starts its
//! workers, so each process starts its own.

use std::{
    hint, iter, mem, process,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicUsize, Ordering},
    },
    time::{Duration, Instant},
};

use rayon::{ThreadPool, ThreadPoolBuilder};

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

/// What the caller and the helpers tell each other while they are awake.
#[derive(Debug, Default)]
struct Signals {
    calls: AtomicUsize,
    busy: AtomicUsize,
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
        let (now, loss, signals) = (Instant::now(), Duration::ZERO, Arc::default());
        Self { count, pool: None, loss, alone_until: now, last_end: now, signals }
    }

    /// The caller's thread and the helpers.
    pub fn threads(&self) -> usize {
        self.count + 1
    }

    /// Does every job, and returns what each thread has gathered. There is a share of the jobs for
    /// each thread. A job's memory is slow to move to another core, so a thread takes from the share
    /// of another only if that one is well behind.
    pub fn share<S: ExactSizeIterator + Send, R: Default + Send>(
        &mut self,
        shares: Vec<S>,
        work: impl Fn(S::Item, &mut R) + Sync,
    ) -> Vec<R> {
        let gather = |jobs: &mut dyn Iterator<Item = S::Item>| {
            let mut gathered = R::default();
            jobs.for_each(|job| work(job, &mut gathered));
            gathered
        };
        let (start, signals) = (Instant::now(), Arc::clone(&self.signals));
        let linger = if start < self.last_end + LINGER { LINGER } else { Duration::ZERO };
        let pool = if start < self.alone_until { None } else { self.pool() };
        let Some(pool) = pool else { return vec![gather(&mut shares.into_iter().flatten())] };
        let shares =
            Vec::from_iter(shares.into_iter().map(|jobs| Share(Mutex::new((jobs, R::default())))));
        let take_part = |thread: usize| {
            let own = iter::from_fn(|| shares[thread].take(0));
            let spare = iter::from_fn(|| shares.iter().find_map(|share| share.take(NOT_TAKEN)));
            let gathered = gather(&mut own.chain(spare));
            shares[thread].lock().1 = gathered;
        };
        let call = signals.calls.load(Ordering::Relaxed) + 1;
        signals.busy.fetch_add(pool.current_num_threads(), Ordering::Relaxed);
        let worked = pool.in_place_scope(|scope| {
            scope.spawn_broadcast(|_, helper| {
                take_part(helper.index() + 1);
                // This runs once it has left the scope, so the caller need not sleep on that.
                let signals = Arc::clone(&signals);
                rayon::spawn(move || signals.finish(call, linger));
            });
            signals.calls.store(call, Ordering::Relaxed);
            take_part(0);
            let worked = start.elapsed();
            spin(SPIN, || signals.busy.load(Ordering::Relaxed) == 0);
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
        self.forget_inherited();
        if self.pool.is_none() && self.count > 0 {
            self.signals.busy.store(0, Ordering::Relaxed);
            let built = ThreadPoolBuilder::new().num_threads(self.count).build();
            self.pool = built.ok().map(|pool| (process::id(), pool));
        }
        self.pool.as_ref().map(|(_, pool)| pool)
    }

    /// Even dropping a parent's pool could wait for a lock that no thread here will release.
    fn forget_inherited(&mut self) {
        mem::forget(self.pool.take_if(|(owner, _)| *owner != process::id()));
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
    fn finish(&self, call: usize, linger: Duration) {
        self.busy.fetch_sub(1, Ordering::Relaxed);
        spin(linger, || self.calls.load(Ordering::Relaxed) > call);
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

//! Sharing servers among threads, since waiting for a busy one is often cheaper than starting one.

use std::{
    sync::{Condvar, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

/// It grows by one whenever threads have waited, all told, as long as a new server takes to warm up.
#[derive(Debug)]
pub(super) struct Pool<T> {
    warm_up: Duration,
    state: Mutex<State<T>>,
    vacancy: Condvar,
}

#[derive(Debug)]
struct State<T> {
    /// One for each turn that can be taken at once. It is empty if its server is yet to be started.
    free: Vec<Option<T>>,
    waited: Duration,
}

/// The right to use one server, or to start it. What is left in `server` goes back to the pool.
pub(super) struct Turn<'a, T> {
    pool: &'a Pool<T>,
    pub server: Option<T>,
}

impl<T> Pool<T> {
    pub fn new(warm_up: Duration) -> Self {
        let state = Mutex::new(State { free: vec![None], waited: Duration::ZERO });
        Self { warm_up, state, vacancy: Condvar::new() }
    }

    pub fn turn(&self) -> Turn<'_, T> {
        let mut state = self.state();
        loop {
            if let Some(server) = state.free.pop() {
                return Turn { pool: self, server };
            } else if state.waited >= self.warm_up {
                state.waited = Duration::ZERO;
                return Turn { pool: self, server: None };
            }
            let (began, left) = (Instant::now(), self.warm_up - state.waited);
            let woken = self.vacancy.wait_timeout(state, left);
            (state, _) = woken.unwrap_or_else(PoisonError::into_inner);
            state.waited += began.elapsed();
        }
    }

    fn state(&self) -> MutexGuard<'_, State<T>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T> Drop for Turn<'_, T> {
    fn drop(&mut self) {
        self.pool.state().free.push(self.server.take());
        self.pool.vacancy.notify_one();
    }
}

#[cfg(test)]
mod tests {
    use std::{thread, time::Duration};

    use super::Pool;

    #[test]
    fn a_busy_server_is_waited_for_and_one_that_has_ended_is_replaced() {
        let pool = Pool::new(Duration::from_secs(3600));
        for left in [Some("server"), None] {
            let mut turn = pool.turn();
            thread::scope(|scope| {
                let next = scope.spawn(|| pool.turn().server.take());
                turn.server = left;
                drop(turn);
                assert_eq!(next.join().unwrap(), left);
            });
        }
    }

    #[test]
    fn a_server_that_stays_busy_holds_nobody_up() {
        let pool = Pool::new(Duration::from_millis(1));
        let mut stuck = pool.turn();
        stuck.server = Some("first");
        pool.turn().server = Some("second");
        assert_eq!(pool.turn().server, Some("second"));
    }
}

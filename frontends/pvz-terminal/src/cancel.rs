//! Letting Ctrl-C end a piece of work, and not the program.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

static IS_WORKING: AtomicBool = AtomicBool::new(false);

/// Runs `work` while a [`Terminal`](crate::Terminal) is held for lines, and gives it a way to ask
/// whether Ctrl-C has been pressed. A second one ends the program, as on Windows the first does.
pub fn cancellable<T>(work: impl FnOnce(fn() -> bool) -> T) -> T {
    IS_WORKING.store(true, SeqCst);
    let result = work(|| !IS_WORKING.load(SeqCst));
    IS_WORKING.store(false, SeqCst);
    result
}

/// Cancels the work under way, and says whether there was any.
#[cfg(unix)]
pub(crate) fn take_interrupt() -> bool {
    IS_WORKING.swap(false, SeqCst)
}

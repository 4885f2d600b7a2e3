//! What happens to the terminal when the program is ended, stopped or continued from outside.

use std::{
    io,
    sync::{Condvar, Mutex, PoisonError},
    thread,
    time::Duration,
};

use rustix::{
    event::{PollFd, PollFlags, poll},
    io::Errno,
    process::{Signal, getpgrp, getpid, getsid, kill_current_process_group, kill_process},
    termios::tcgetpgrp,
};
use signal_hook::{
    consts::signal::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP},
    iterator::Signals,
    low_level::emulate_default_handler,
};

use crate::modes::{self, Hold};

/// How long a job that was continued in the background waits for a signal that ends it.
const GRACE: Duration = Duration::from_millis(50);

/// How often the program has been stopped and come back.
static RETURNS: (Mutex<u64>, Condvar) = (Mutex::new(0), Condvar::new());

/// Starts watching for signals and for the terminal to go, once.
pub(crate) fn watch() -> io::Result<()> {
    static IS_WATCHING: Mutex<bool> = Mutex::new(false);
    let mut is_watching = IS_WATCHING.lock().unwrap_or_else(PoisonError::into_inner);
    if !*is_watching {
        let signals = Signals::new([SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT])?;
        thread::Builder::new().spawn(move || answer(signals))?;
        thread::Builder::new().spawn(end_on_hang_up)?;
        *is_watching = true;
    }
    Ok(())
}

pub(crate) fn suspend() {
    // A shell with job control gives each job a process group of its own.
    if getsid(None).is_ok_and(|session| session == getpgrp()) {
        return;
    }
    let returns = RETURNS.0.lock().unwrap_or_else(PoisonError::into_inner);
    let before = *returns;
    if kill_current_process_group(Signal::TSTP).is_ok() {
        drop(RETURNS.1.wait_while(returns, |returns| *returns == before));
    }
}

fn answer(mut signals: Signals) {
    while let Some(signal) = signals.forever().next() {
        // Held while the terminal is given back, so that no frame is drawn on the shell's screen.
        let _stdout = io::stdout().lock();
        match signal {
            SIGINT if crate::cancel::take_interrupt() => {}
            SIGTSTP => stop(&mut signals),
            // SIGSTOP cannot be caught, and the shell has had the terminal since.
            SIGCONT => come_back(&mut signals),
            _ => end(signal),
        }
    }
}

fn end(signal: i32) {
    modes::give_back();
    _ = emulate_default_handler(signal);
}

fn stop(signals: &mut Signals) {
    modes::hold().iter_mut().for_each(Hold::leave);
    _ = emulate_default_handler(SIGTSTP);
    come_back(signals);
}

/// Takes the terminal again, staying stopped for as long as it belongs to another job.
fn come_back(signals: &mut Signals) {
    loop {
        thread::sleep(GRACE);
        let ending = signals.pending().filter(|signal| ![SIGTSTP, SIGCONT].contains(signal));
        ending.for_each(end);
        let is_foreground = tcgetpgrp(io::stdin()).map_or(true, |owner| owner == getpgrp());
        match modes::hold().as_mut() {
            None => break,
            Some(hold) if is_foreground => {
                _ = hold.enter();
                break;
            }
            Some(_) => _ = emulate_default_handler(SIGTSTP),
        }
    }
    // This wakes whoever is reading, to draw again.
    _ = kill_process(getpid(), Signal::WINCH);
    *RETURNS.0.lock().unwrap_or_else(PoisonError::into_inner) += 1;
    RETURNS.1.notify_all();
}

/// A process with no controlling terminal gets no SIGHUP, and crossterm would read on for ever.
fn end_on_hang_up() {
    let stdin = io::stdin();
    let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
    while poll(&mut watched, None) == Err(Errno::INTR) {}
    if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
        _ = emulate_default_handler(SIGHUP);
    }
}

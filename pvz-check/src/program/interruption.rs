use std::{
    io,
    sync::{Arc, atomic::AtomicBool},
};

use signal_hook::{consts, flag};

/// A flag for [`Program::interrupted_by`](crate::Program::interrupted_by). From now on Ctrl-C,
/// SIGTERM, SIGQUIT and SIGHUP set it, where they would have ended this process.
///
/// # Errors
///
/// If the system refuses a handler.
pub fn interruption() -> io::Result<Arc<AtomicBool>> {
    let is_interrupted = Arc::default();
    let signals = consts::TERM_SIGNALS.iter().copied();
    #[cfg(unix)]
    let signals = signals.chain((!ignores_hangups()).then_some(consts::SIGHUP));
    for signal in signals {
        flag::register(signal, Arc::clone(&is_interrupted))?;
    }
    Ok(is_interrupted)
}

/// Whether this runs under `nohup`, where Linux can tell.
#[cfg(unix)]
fn ignores_hangups() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let mask = mask.and_then(|digits| u64::from_str_radix(digits.trim(), 16).ok());
    mask.is_some_and(|mask| mask & (1 << (consts::SIGHUP - 1)) != 0)
}

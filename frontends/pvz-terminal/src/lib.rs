//! The one owner of the terminal, for every frontend of `pvz` that runs in one.
//!
//! While a [`Terminal`] lives, the terminal is given back as it was found however the program ends
//! or stops, and taken again when it continues. A terminal that goes away ends the program.
//!
//! ```no_run
//! use pvz_terminal::{Input, Key, TerminalMode, Terminal};
//!
//! let terminal = Terminal::take(TerminalMode::Keys)?;
//! while !terminal.read(None)?.contains(&Input::Key(Key::Enter)) {}
//! # Ok::<(), std::io::Error>(())
//! ```

mod cancel;
mod environment;
mod input;
mod layouts;
mod modes;
#[cfg(unix)]
mod signals;

use std::{
    io::{self, IsTerminal},
    time::Duration,
};

pub use cancel::cancellable;
use crossterm::event;
pub use environment::{declines_color, is_dumb, speaks_utf8};
pub use input::{Gesture, Input, Key, pasted_lines, reads_as_text};
pub use layouts::on_latin_layout;
pub use modes::TerminalMode;

/// Input that comes within this time of the last belongs to the same burst.
const BURST_GAP: Duration = Duration::from_millis(2);
const MAX_BURST: usize = 1 << 14;

/// The hold on the terminal. Dropping it gives the terminal back.
#[derive(Debug)]
pub struct Terminal(());

impl Terminal {
    /// Takes the terminal. The first call sets a panic hook and handles the signals that end or
    /// stop a process, and neither is undone.
    ///
    /// # Errors
    ///
    /// If standard input and output are not a terminal that can do `mode`, or it is taken.
    pub fn take(mode: TerminalMode) -> io::Result<Self> {
        let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        if !is_terminal || (mode == TerminalMode::FullScreen && is_dumb()) {
            return Err(io::Error::other("this needs a terminal that can move its cursor"));
        }
        #[cfg(unix)]
        signals::watch()?;
        modes::take(mode)?;
        let terminal = Self(());
        if mode != TerminalMode::Lines {
            // crossterm hears of resizes only after its first poll.
            event::poll(Duration::ZERO)?;
        }
        Ok(terminal)
    }

    /// Waits for input, for at most `timeout`, and returns all that came at once. Ctrl-Z is dealt
    /// with here. It is not for [`TerminalMode::Lines`], in which the line editor reads.
    ///
    /// # Errors
    ///
    /// If the terminal fails.
    pub fn read(&self, timeout: Option<Duration>) -> io::Result<Vec<Input>> {
        let mut burst = Vec::new();
        let mut has_more =
            timeout.map_or(Ok(true), |timeout| event::poll(timeout.max(BURST_GAP)))?;
        while has_more {
            match Input::of(event::read()?) {
                Some(Input::Control('z')) => suspend(),
                input => burst.extend(input),
            }
            has_more = burst.len() < MAX_BURST && event::poll(BURST_GAP)?;
        }
        Ok(burst)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        modes::give_back();
    }
}

/// Stops the program as Ctrl-Z does, and returns once it has the terminal again. With no shell to
/// continue it, this does nothing.
pub fn suspend() {
    #[cfg(unix)]
    signals::suspend();
}

/// Sets the half-typed line, with its prompt, that is shown again after a stop.
pub fn remember_line(line: String) {
    if let Some(hold) = modes::hold().as_mut() {
        hold.line = line;
    }
}

//! Putting the terminal into a mode, and taking it out again.

use std::{
    io::{self, Write},
    panic,
    sync::{Mutex, MutexGuard, Once, PoisonError},
};

use crossterm::{
    cursor::{Hide, Show},
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture},
    execute,
    style::{Attribute, SetAttribute},
    terminal::{
        Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode,
        enable_raw_mode,
    },
};
#[cfg(unix)]
use rustix::termios::{LocalModes, OptionalActions, Termios, tcgetattr, tcsetattr};

use crate::is_dumb;

/// How a frontend uses the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TerminalMode {
    /// A line editor reads it, and sets its modes for each line.
    Lines,
    /// Each key counts at once, and output scrolls. A line of output must end with CRLF.
    Keys,
    /// A screen of its own, with keys and the mouse.
    FullScreen,
}

pub(crate) struct Hold {
    mode: TerminalMode,
    /// Whether the terminal is in the mode now. Leaving it twice would move the cursor back.
    is_entered: bool,
    pub line: String,
    #[cfg(unix)]
    found: Termios,
    /// The line editor's modes, if it was reading a line when the terminal was left.
    #[cfg(unix)]
    editing: Option<Termios>,
}

static HOLD: Mutex<Option<Hold>> = Mutex::new(None);

pub(crate) fn hold() -> MutexGuard<'static, Option<Hold>> {
    HOLD.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn take(mode: TerminalMode) -> io::Result<()> {
    static PANIC_HOOK: Once = Once::new();
    PANIC_HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
    });
    // Standard output is always locked before the hold.
    let (_stdout, mut slot) = (io::stdout().lock(), hold());
    if slot.is_some() {
        return Err(io::Error::other("the terminal is taken already"));
    }
    let mut hold = Hold {
        mode,
        is_entered: false,
        line: String::new(),
        #[cfg(unix)]
        found: tcgetattr(io::stdin())?,
        #[cfg(unix)]
        editing: None,
    };
    hold.enter().inspect_err(|_| hold.leave())?;
    *slot = Some(hold);
    Ok(())
}

pub(crate) fn give_back() {
    let _stdout = io::stdout().lock();
    if let Some(mut hold) = hold().take() {
        hold.leave();
    }
}

impl Hold {
    pub fn enter(&mut self) -> io::Result<()> {
        self.is_entered = true;
        let mut out = io::stdout();
        if self.mode == TerminalMode::Lines && !self.resume_editing()? {
            return keep_keys_for_editor();
        }
        match self.mode {
            TerminalMode::Lines | TerminalMode::Keys => write!(out, "{}", self.line)?,
            TerminalMode::FullScreen => {
                execute!(out, EnterAlternateScreen, EnableMouseCapture, Hide)?
            }
        }
        if self.mode != TerminalMode::Lines {
            // crossterm would do nothing if it thought that the terminal was still raw.
            disable_raw_mode()?;
            enable_raw_mode()?;
        }
        if !is_dumb() {
            // The old Windows console has no such thing.
            _ = execute!(out, EnableBracketedPaste);
        }
        out.flush()
    }

    /// Every step is tried, since the terminal may be gone.
    pub fn leave(&mut self) {
        if !std::mem::take(&mut self.is_entered) {
            return;
        }
        let mut out = io::stdout();
        let was_reading = self.mode != TerminalMode::Lines || self.pause_editing();
        if self.mode == TerminalMode::FullScreen {
            _ = execute!(
                out,
                SetAttribute(Attribute::Reset),
                DisableMouseCapture,
                LeaveAlternateScreen,
                Show
            );
        } else if was_reading {
            _ = out.write_all(b"\r\n").and_then(|()| out.flush());
        }
        if was_reading && !is_dumb() {
            // A line editor may have written under its line.
            _ = execute!(out, DisableBracketedPaste, Clear(ClearType::FromCursorDown));
        }
        _ = disable_raw_mode();
        #[cfg(unix)]
        let _ = tcsetattr(io::stdin(), OptionalActions::Now, &self.found);
    }
}

#[cfg(unix)]
impl Hold {
    /// Notes the line editor's modes, and says whether it is reading a line.
    fn pause_editing(&mut self) -> bool {
        let is_raw = |modes: &Termios| !modes.local_modes.contains(LocalModes::ISIG);
        self.editing = tcgetattr(io::stdin()).ok().filter(is_raw);
        self.editing.is_some()
    }

    fn resume_editing(&mut self) -> io::Result<bool> {
        let Some(modes) = self.editing.take() else { return Ok(false) };
        tcsetattr(io::stdin(), OptionalActions::Now, &modes)?;
        Ok(true)
    }
}

/// Between two lines, the terminal's own line editing would swallow a Ctrl-D and echo into the board.
/// Where the line editor leaves the editing to the terminal, it has to stay on.
#[cfg(unix)]
fn keep_keys_for_editor() -> io::Result<()> {
    if crate::environment::has_line_editor() {
        let mut modes = tcgetattr(io::stdin())?;
        modes.local_modes.remove(LocalModes::ICANON | LocalModes::ECHO);
        tcsetattr(io::stdin(), OptionalActions::Now, &modes)?;
    }
    Ok(())
}

#[cfg(not(unix))]
fn keep_keys_for_editor() -> io::Result<()> {
    Ok(())
}

/// With no signals, nothing can come between the line editor and its own tidying up.
#[cfg(not(unix))]
impl Hold {
    fn pause_editing(&mut self) -> bool {
        false
    }

    fn resume_editing(&mut self) -> io::Result<bool> {
        Ok(false)
    }
}

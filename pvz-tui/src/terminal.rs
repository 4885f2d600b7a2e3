//! Taking the terminal over, and giving it back however the program ends.

use std::{
    io::{self, BufWriter, IsTerminal, Stdout},
    panic,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use crossterm::{
    cursor::Show,
    event::{
        self, DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
    },
    execute,
    style::{ResetColor, force_color_output},
    terminal::{EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode},
};
use ratatui::{Terminal, backend::CrosstermBackend};

pub struct Screen {
    pub terminal: Terminal<CrosstermBackend<BufWriter<Stdout>>>,
    // Dropped last, once the terminal has flushed.
    _guard: Guard,
}

impl Screen {
    pub fn take_over() -> io::Result<Self> {
        if !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
            return Err(io::Error::other("the full-screen game needs a terminal"));
        }
        // Left alone, crossterm follows NO_COLOR, and so would overrule the caller.
        force_color_output(true);
        let guard = Guard(Restorer::default());
        let (restorer, report) = (guard.0.clone(), panic::take_hook());
        panic::set_hook(Box::new(move |panic| {
            restorer.restore();
            report(panic);
        }));
        #[cfg(unix)]
        restore_on_signals(guard.0.clone())?;
        enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture, EnableBracketedPaste)?;
        // crossterm hears of resizes only after its first poll, so that comes before the first frame.
        event::poll(Duration::ZERO)?;
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        Ok(Self { terminal: Terminal::new(backend)?, _guard: guard })
    }
}

/// Restores the terminal once. A second time would move the cursor back over what followed.
#[derive(Clone, Default)]
struct Restorer(Arc<AtomicBool>);

impl Restorer {
    fn restore(&self) {
        if !self.0.swap(true, Ordering::SeqCst) {
            _ = execute!(
                io::stdout(),
                ResetColor,
                DisableBracketedPaste,
                DisableMouseCapture,
                LeaveAlternateScreen,
                Show
            );
            _ = disable_raw_mode();
        }
    }
}

struct Guard(Restorer);

impl Drop for Guard {
    fn drop(&mut self) {
        self.0.restore();
    }
}

#[cfg(unix)]
fn restore_on_signals(restorer: Restorer) -> io::Result<()> {
    use signal_hook::{consts::signal, iterator::Signals, low_level::emulate_default_handler};

    let mut signals =
        Signals::new([signal::SIGTERM, signal::SIGINT, signal::SIGHUP, signal::SIGQUIT])?;
    std::thread::Builder::new().spawn(move || {
        if let Some(signal) = signals.forever().next() {
            // Held to the end, so that no frame is drawn on the restored screen.
            let _stdout = io::stdout().lock();
            restorer.restore();
            _ = emulate_default_handler(signal);
        }
    })?;
    Ok(())
}

//! The full-screen frontend of `pvz`. It holds no rules: everything goes through a [`Controller`].
//!
//! ```no_run
//! use pvz_commands::{Controller, RuleSet};
//! use pvz_core::Level;
//!
//! let controller = Controller::new(RuleSet::standard(), Level::Easy, 25);
//! pvz_tui::run(controller, pvz_tui::Options::new(|| 4))?;
//! # Ok::<(), std::io::Error>(())
//! ```

mod app;
mod bindings;
mod campaign;
mod draw;
mod help;
mod input;
mod layout;
mod menu;
mod options;
mod output;
#[cfg(test)]
mod tests;
mod theme;

use std::{
    io,
    time::{Duration, Instant},
};

use app::App;
pub use options::{Colors, Options, Resume, Resumed};
use pvz_commands::Controller;
use pvz_terminal::{Input, Terminal, TerminalMode};
use ratatui::backend::CrosstermBackend;

/// Plays on the terminal until the player leaves, and hands the controller back.
///
/// It is meant to be a program's last act: to restore the terminal whatever happens, it sets a
/// panic hook and handles the signals that end or stop a process, and neither is undone.
///
/// # Errors
///
/// If standard input and output are not a terminal that can move its cursor, or it fails.
pub fn run(controller: Controller, options: Options) -> io::Result<Controller> {
    let terminal = Terminal::take(TerminalMode::FullScreen)?;
    // Left alone, crossterm follows NO_COLOR, and so would overrule the caller.
    crossterm::style::force_color_output(true);
    let mut screen = ratatui::Terminal::new(CrosstermBackend::new(output::Output::default()))?;
    let mut app = App::new(controller, options);
    let (mut guard, opened) = (input::Guard::default(), Instant::now());
    while !app.has_quit {
        screen.draw(|frame| draw::draw(frame, &mut app))?;
        if app.is_reviewing {
            let is_key = |input: &Input| matches!(input, Input::Key(_) | Input::Control(_));
            let read = || terminal.read(Some(Duration::ZERO));
            app.review(|| read().map_or(true, |burst| burst.iter().any(is_key)));
            continue;
        }
        let started = Instant::now();
        // With nothing moving this blocks, so an idle game takes no CPU.
        let burst = terminal.read(app.next_tick())?;
        app.advance(started.elapsed());
        if burst.contains(&Input::Redraw) {
            let size = screen.size()?;
            screen.resize(size.into())?;
        }
        input::handle(&mut app, &mut guard, &burst, opened.elapsed());
    }
    Ok(app.seat.into_controller())
}

/// Whether the terminal can show the game, at the size that it has now.
pub fn can_run() -> bool {
    let fits =
        |(width, height)| layout::Layout::fits(ratatui::layout::Rect::new(0, 0, width, height));
    !pvz_terminal::is_dumb() && ratatui::crossterm::terminal::size().is_ok_and(fits)
}

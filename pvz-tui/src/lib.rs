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

mod animation;
mod app;
mod bindings;
mod coach;
mod draw;
mod input;
mod layout;
mod menu;
mod options;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;

use std::{io, time::Instant};

use app::App;
use crossterm::event;
pub use options::{Colors, Options, Resume};
use pvz_commands::Controller;

/// Plays on the terminal until the player leaves, and hands the controller back.
///
/// It is meant to be a program's last act: to restore the terminal whatever happens, it sets a
/// panic hook and handles the signals that end a process, and neither is undone.
///
/// # Errors
///
/// If standard input and output are not a terminal, or it fails.
pub fn run(controller: Controller, options: Options) -> io::Result<Controller> {
    let mut screen = terminal::Screen::take_over()?;
    let mut app = App::new(controller, options);
    while !app.has_quit {
        screen.terminal.draw(|frame| draw::draw(frame, &mut app))?;
        let started = Instant::now();
        // With nothing moving this blocks, so an idle game takes no CPU.
        if app.next_tick().map_or(Ok(true), event::poll)? {
            let event = event::read()?;
            app.advance(started.elapsed());
            input::handle(&mut app, &event);
        } else {
            app.advance(started.elapsed());
        }
    }
    Ok(app.controller)
}

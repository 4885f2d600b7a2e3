//! From keys and clicks to actions.

mod actions;
mod command_line;
mod guard;
mod keys;
mod letters;
mod start_screen;

use std::time::Duration;

pub use guard::Guard;
use pvz_commands::explain::{self, Tone};
use pvz_terminal::{Gesture, Input, Key, reads_as_text};
use pvz_view::{Animation, Intent};
use ratatui::layout::Position;

use crate::{app::App, bindings::Action};

/// Takes all the input that came at once.
pub fn handle(app: &mut App, guard: &mut Guard, burst: &[Input], now: Duration) {
    guard.look(app, now);
    let mut was_typing = true;
    for (index, input) in burst.iter().enumerate() {
        let is_typing = app.line.is_some();
        if std::mem::replace(&mut was_typing, is_typing) && !is_typing && is_pasted(&burst[index..])
        {
            return refuse_paste(app);
        }
        if app.has_quit {
            return;
        }
        if guard.admits(app, input) {
            take(app, input);
        } else {
            app.animation = Animation::default();
        }
        guard.settle(app);
    }
}

/// Text may follow a colon, which opens the command line, but only if the colon is a key too.
fn is_pasted(burst: &[Input]) -> bool {
    let colon = burst.iter().position(|input| *input == Input::Key(Key::Char(':')));
    reads_as_text(&burst[..colon.unwrap_or(burst.len())])
}

/// Only the command line takes a paste, which would otherwise be a flurry of moves.
fn refuse_paste(app: &mut App) {
    app.say("That paste was ignored. Press : first to paste commands.", Tone::Bad);
}

fn take(app: &mut App, input: &Input) {
    match input {
        Input::Control('c' | 'd') => app.has_quit = true,
        Input::Control('u') => command_line::clear(app),
        // In a window too small to show the game, no move is made blind.
        Input::Key(key) if app.layout.is_none() => {
            app.has_quit = letters::letter(*key) == Some('q')
        }
        Input::Key(key) => {
            interrupt(app);
            keys::press(app, *key);
        }
        Input::Paste(text) if app.line.is_some() => command_line::paste(app, text),
        Input::Paste(text) if app.menu.is_some() => start_screen::paste(app, text),
        Input::Paste(_) => refuse_paste(app),
        Input::Mouse(gesture, column, row) => point(app, *gesture, Position::new(*column, *row)),
        _ => {}
    }
}

/// Input never waits for an animation.
fn interrupt(app: &mut App) {
    app.animation = Animation::default();
    app.feedback.dismiss();
}

fn point(app: &mut App, gesture: Gesture, spot: Position) {
    let is_playing = app.menu.is_none() && app.popup.is_none();
    let tile = app
        .layout
        .filter(|_| is_playing && app.scene().decision.is_none())
        .and_then(|layout| layout.tile_under(spot));
    tile.into_iter().for_each(|at| _ = app.seat.act(Intent::PointAt(at)));
    match (gesture, tile) {
        (Gesture::ScrollDown, _) if app.popup.is_some() => keys::press(app, Key::Down),
        (Gesture::ScrollUp, _) if app.popup.is_some() => keys::press(app, Key::Up),
        (Gesture::Click | Gesture::RightClick, _) if app.popup.is_some() => app.popup = None,
        (Gesture::RightClick, Some(at)) => app.show("", explain::tile(app.seat.game(), at)),
        (Gesture::ScrollDown, _) if is_playing => app.act(Intent::SelectNext(1)),
        (Gesture::ScrollUp, _) if is_playing => app.act(Intent::SelectNext(-1)),
        (Gesture::Click, Some(_)) if app.is_bot_playing() => app.toggle_bot(),
        (Gesture::Click, _) => {
            interrupt(app);
            let button = app.buttons.iter().rev().find(|(area, _)| area.contains(spot));
            if let Some(action) = button
                .map(|(_, action)| action.clone())
                .or(tile.map(|at| Action::Act(Intent::Use(at))))
            {
                actions::perform(app, action);
            }
        }
        _ => {}
    }
}

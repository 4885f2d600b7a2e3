//! From keys and clicks to actions.

mod actions;
mod keys;
mod start_screen;

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use crate::{
    animation::Animation,
    app::{App, Mode},
    bindings::Action,
};

pub fn handle(app: &mut App, event: &Event) {
    match event {
        Event::Key(key) if !key.is_release() => {
            interrupt(app);
            match key.code {
                KeyCode::Char('c' | 'd') if key.modifiers == KeyModifiers::CONTROL => {
                    app.has_quit = true
                }
                KeyCode::Char('u') if key.modifiers == KeyModifiers::CONTROL => {
                    keys::clear_line(app)
                }
                KeyCode::Char(_) if key.modifiers == KeyModifiers::CONTROL => {}
                // In a window too small to show the game, no move is made blind.
                code if app.layout.is_none() => app.has_quit = code == KeyCode::Char('q'),
                code => keys::press(app, code),
            }
        }
        // Only the command line takes a paste, which would otherwise be a flurry of moves.
        Event::Paste(text) => {
            let typed = text.lines().next().unwrap_or("").chars();
            if matches!(app.mode, Mode::Typing(_)) {
                typed
                    .take(pvz_commands::MAX_LINE_BYTES + 1)
                    .for_each(|c| keys::press(app, KeyCode::Char(c)));
            }
        }
        Event::Mouse(mouse) => point(app, *mouse),
        _ => {}
    }
}

/// Input never waits for an animation.
fn interrupt(app: &mut App) {
    (app.animation, app.message) = (Animation::default(), None);
}

fn point(app: &mut App, mouse: MouseEvent) {
    let spot = Position::new(mouse.column, mouse.row);
    let is_playing = app.menu.is_none() && app.popup.is_none();
    let tile = app.layout.filter(|_| is_playing).and_then(|layout| layout.tile_under(spot));
    app.cursor = tile.unwrap_or(app.cursor);
    match (mouse.kind, tile) {
        (MouseEventKind::ScrollDown, _) if app.popup.is_some() => keys::press(app, KeyCode::Down),
        (MouseEventKind::ScrollUp, _) if app.popup.is_some() => keys::press(app, KeyCode::Up),
        (MouseEventKind::Down(_), _) if app.popup.is_some() => app.popup = None,
        (MouseEventKind::Down(MouseButton::Right), Some(at)) => actions::describe(app, at),
        (MouseEventKind::Down(MouseButton::Left), _) => {
            interrupt(app);
            let button = app.buttons.iter().rev().find(|(area, _)| area.contains(spot));
            if let Some(action) =
                button.map(|(_, action)| action.clone()).or(tile.map(Action::UseTile))
            {
                actions::perform(app, action);
            }
        }
        _ => {}
    }
}

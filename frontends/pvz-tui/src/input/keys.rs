use pvz_core::Direction;
use pvz_terminal::Key;
use pvz_view::Intent;

use super::{
    actions::perform,
    command_line,
    letters::{letter, symbol},
    start_screen,
};
use crate::{app::App, bindings::Action};

pub fn press(app: &mut App, key: Key) {
    if let Some(popup) = &mut app.popup {
        match key {
            Key::Up => popup.scroll = popup.scroll.saturating_sub(1),
            Key::Down => popup.scroll += 1,
            Key::PageUp => popup.scroll = popup.scroll.saturating_sub(15),
            Key::PageDown => popup.scroll += 15,
            // What follows a colon would otherwise be taken for keys.
            Key::Char(':') if app.menu.is_none() => {
                (app.popup, app.line) = (None, Some(String::new()))
            }
            _ => app.popup = None,
        }
    } else if app.menu.is_some() {
        start_screen::press(app, key);
    } else if let Some(line) = app.line.take() {
        command_line::edit(app, line, key);
    } else if app.is_bot_playing() && matches!(key, Key::Esc | Key::Enter | Key::Char(' ')) {
        app.toggle_bot();
    } else if let Some(action) = action_of(app, key) {
        perform(app, action);
    }
}

fn action_of(app: &App, key: Key) -> Option<Action> {
    let is_stepping = app.seat.step().is_some();
    let own_keys = if is_stepping { app.step_keys() } else { app.end_keys() };
    let binding =
        |typed: Option<char>| own_keys.iter().chain(&app.bindings).find(|it| Some(it.key) == typed);
    if let Some(binding) = binding(symbol(key)).or(binding(letter(key))) {
        return Some(binding.action.clone());
    }
    Some(Action::Act(match (key, symbol(key)) {
        (Key::Up, _) => Intent::Toward(Direction::Up),
        (Key::Down, _) => Intent::Toward(Direction::Down),
        (Key::Left, _) => Intent::Toward(Direction::Left),
        (Key::Right, _) => Intent::Toward(Direction::Right),
        (Key::Esc, _) => Intent::Cancel,
        (Key::Enter, _) if app.scene().ending.is_some() && !is_stepping => {
            return Some(Action::OpenMenu);
        }
        (Key::Enter, _) => Intent::Confirm,
        (Key::Tab | Key::PageDown, _) | (_, Some(']')) => Intent::SelectNext(1),
        (Key::BackTab | Key::PageUp, _) | (_, Some('[')) => Intent::SelectNext(-1),
        // It is + without Shift.
        (_, Some('=')) => Intent::RankBy(1),
        // 0 follows 9, as on the keyboard.
        (_, typed) => Intent::Select((typed?.to_digit(10)? as usize + 9) % 10),
    }))
}

use crossterm::event::KeyCode;
use pvz_commands::{
    MAX_LINE_BYTES,
    explain::{Role, Tone},
};
use pvz_core::{Choice, Direction, GameStatus, Move, Order};

use super::{
    actions::{give, perform},
    start_screen,
};
use crate::{
    app::{App, Mode},
    bindings::Action,
};

pub fn press(app: &mut App, key: KeyCode) {
    if let Some(popup) = &mut app.popup {
        match key {
            KeyCode::Up => popup.scroll = popup.scroll.saturating_sub(1),
            KeyCode::Down => popup.scroll += 1,
            KeyCode::PageUp => popup.scroll = popup.scroll.saturating_sub(15),
            KeyCode::PageDown => popup.scroll += 15,
            _ => app.popup = None,
        }
    } else if app.menu.is_some() {
        start_screen::press(app, key);
    } else {
        match std::mem::replace(&mut app.mode, Mode::Playing) {
            Mode::Typing(line) => edit(app, line, key),
            Mode::Choosing(order) => choose(app, order, key),
            Mode::Playing => play(app, key),
        }
    }
}

pub fn clear_line(app: &mut App) {
    if let Mode::Typing(line) = &mut app.mode {
        line.clear();
    }
}

fn direction(key: KeyCode) -> Option<Direction> {
    match key {
        KeyCode::Up => Some(Direction::Up),
        KeyCode::Down => Some(Direction::Down),
        KeyCode::Left => Some(Direction::Left),
        KeyCode::Right => Some(Direction::Right),
        _ => None,
    }
}

/// The index that a key from 1 to 9 stands for.
fn numbered(key: KeyCode) -> Option<usize> {
    (key.as_char()?.to_digit(10)? as usize).checked_sub(1)
}

fn play(app: &mut App, key: KeyCode) {
    let typed = if key == KeyCode::Tab { Some('\t') } else { key.as_char() };
    let bound =
        app.bindings.iter().find(|binding| Some(binding.key) == typed).map(|it| it.action.clone());
    match (key, direction(key), app.hint) {
        (_, Some(way), _) if app.is_steering => steer(app, way),
        (_, Some(way), _) => {
            app.cursor =
                Some(app.cursor.step(way)).filter(|to| to.is_on_board()).unwrap_or(app.cursor);
            app.hint = None;
        }
        (KeyCode::Esc, ..) => (app.is_steering, app.hint, app.bot_pause) = (false, None, None),
        (KeyCode::Enter, ..) if app.game().outcome().is_some() => perform(app, Action::OpenMenu),
        (KeyCode::Enter, _, Some(hint)) => app.play(hint),
        (KeyCode::Enter, ..) if app.is_steering => app.is_steering = false,
        (KeyCode::Enter, ..) => app.play(app.move_for_enter()),
        _ => bound
            .or(numbered(key).map(Action::PickPacket))
            .into_iter()
            .for_each(|it| perform(app, it)),
    }
}

/// Gives whichever order is allowed that way, except against the player's own plants.
fn steer(app: &mut App, way: Direction) {
    let (game, choice) = (app.game(), Choice::Toward(way));
    let ahead = game.controlled().and_then(|me| game.occupant(me.position().step(way)));
    let spares = ahead.is_some_and(|it| Role::of(it.kind()) == Role::Plant);
    let orders =
        game.rules().orders().iter().copied().filter(|order| order.choices().contains(&choice));
    let allowed =
        orders.clone().find(|order| !spares && game.check(Move::Order(order, choice)).is_ok());
    if let Some(order) = allowed.or({ orders }.next()) {
        give(app, order, choice);
    }
}

fn choose(app: &mut App, order: &'static Order, key: KeyCode) {
    let pointed =
        direction(key).map(Choice::Toward).filter(|choice| order.choices().contains(choice));
    if let Some(choice) = pointed.or_else(|| app.allowed(order).get(numbered(key)?).copied()) {
        give(app, order, choice);
    }
}

fn edit(app: &mut App, mut line: String, key: KeyCode) {
    match key {
        KeyCode::Enter => return app.submit(|controller| controller.run(&line)),
        KeyCode::Esc => return,
        KeyCode::Backspace if line.pop().is_none() => return,
        KeyCode::Char(typed) if line.len() <= MAX_LINE_BYTES => {
            line.push_str(&pvz_commands::printable(typed.encode_utf8(&mut [0; 4])));
        }
        KeyCode::Tab => match app.controller.complete(&line) {
            (start, words) if words.len() == 1 => {
                line.replace_range(start.., &format!("{} ", words[0]))
            }
            (_, words) => app.message = Some((words.join("  "), Tone::Plain)),
        },
        _ => {}
    }
    app.mode = Mode::Typing(line);
}

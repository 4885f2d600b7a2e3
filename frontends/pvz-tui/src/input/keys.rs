use pvz_commands::explain::Role;
use pvz_core::{Choice, Direction, GameStatus, Move, Order};
use pvz_terminal::{Key, on_latin_layout};

use super::{
    actions::{give, perform},
    command_line, start_screen,
};
use crate::{
    app::{App, Mode},
    bindings::Action,
};

pub fn press(app: &mut App, key: Key) {
    if let Some(popup) = &mut app.popup {
        match key {
            Key::Up => popup.scroll = popup.scroll.saturating_sub(1),
            Key::Down => popup.scroll += 1,
            Key::PageUp => popup.scroll = popup.scroll.saturating_sub(15),
            Key::PageDown => popup.scroll += 15,
            _ => app.popup = None,
        }
    } else if app.menu.is_some() {
        start_screen::press(app, key);
    } else {
        match std::mem::replace(&mut app.mode, Mode::Playing) {
            Mode::Typing(line) => command_line::edit(app, line, key),
            Mode::Choosing(order) => choose(app, order, key),
            Mode::Playing => play(app, key),
        }
    }
}

/// The small letter that a key stands for, whatever the layout and Caps Lock.
pub fn letter(key: Key) -> Option<char> {
    symbol(key).map(|typed| typed.to_ascii_lowercase())
}

fn symbol(key: Key) -> Option<char> {
    match key {
        Key::Tab => Some('\t'),
        Key::Char(typed) => Some(on_latin_layout(typed)),
        _ => None,
    }
}

fn direction(key: Key) -> Option<Direction> {
    match key {
        Key::Up => Some(Direction::Up),
        Key::Down => Some(Direction::Down),
        Key::Left => Some(Direction::Left),
        Key::Right => Some(Direction::Right),
        _ => None,
    }
}

/// The index that a key from 1 to 9 stands for.
fn numbered(key: Key) -> Option<usize> {
    (symbol(key)?.to_digit(10)? as usize).checked_sub(1)
}

fn play(app: &mut App, key: Key) {
    let binding = |typed: Option<char>| app.bindings.iter().find(|it| Some(it.key) == typed);
    let bound = binding(symbol(key)).or(binding(letter(key))).map(|it| it.action.clone());
    match (key, direction(key), app.hint) {
        (_, Some(way), _) if app.is_steering => steer(app, way),
        (_, Some(way), _) => {
            app.cursor =
                Some(app.cursor.step(way)).filter(|to| to.is_on_board()).unwrap_or(app.cursor);
            app.hint = None;
        }
        (Key::Esc, ..) => (app.is_steering, app.hint, app.bot_pause) = (false, None, None),
        (Key::Enter, ..) if app.game().outcome().is_some() => perform(app, Action::OpenMenu),
        (Key::Enter, _, Some(hint)) => app.play(hint),
        (Key::Enter, ..) if app.is_steering => app.is_steering = false,
        (Key::Enter, ..) => app.play(app.move_for_enter()),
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
    let mut orders =
        game.rules().orders().iter().copied().filter(|order| order.choices().contains(&choice));
    let allowed =
        orders.clone().find(|order| !spares && game.check(Move::Order(order, choice)).is_ok());
    if let Some(order) = allowed.or_else(|| orders.next()) {
        give(app, order, choice);
    }
}

fn choose(app: &mut App, order: &'static Order, key: Key) {
    let pointed =
        direction(key).map(Choice::Toward).filter(|choice| order.choices().contains(choice));
    if let Some(choice) = pointed.or_else(|| app.allowed(order).get(numbered(key)?).copied()) {
        give(app, order, choice);
    }
}

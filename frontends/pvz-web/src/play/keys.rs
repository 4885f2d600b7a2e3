//! What the keys do in a battle. They are those of the full-screen game.

use pvz_core::{Direction, Order};
use pvz_view::{Intent, Request, Seat, Shortcut};

/// The keys that type a character.
pub fn shortcuts(seat: &Seat) -> Vec<Shortcut> {
    pvz_view::shortcuts(seat.controller().session().rule_set(), seat.scene())
}

/// The orders that the player can give at will, and not only in answer to a decision.
pub fn orders(seat: &Seat) -> impl Iterator<Item = &'static Order> {
    pvz_view::orders_at_will(seat.controller().session().rule_set().rules())
}

/// What a key asks for, given its `key` and `code` as a browser names them.
pub fn request_of(seat: &Seat, key: &str, code: &str) -> Option<Request> {
    let (typed, shortcuts) = (typed(key, code), shortcuts(seat));
    let shortcut = |typed: Option<char>| shortcuts.iter().find(|it| Some(it.key) == typed);
    if let Some(shortcut) = shortcut(typed).or(shortcut(typed.map(|it| it.to_ascii_lowercase()))) {
        return Some(shortcut.request.clone());
    }
    if let Some(way) = arrow(key) {
        return Some(Request::Act(Intent::Toward(way)));
    }
    Some(Request::Act(match (key, typed) {
        ("Escape", _) => Intent::Cancel,
        ("Enter", _) => Intent::Confirm,
        ("PageDown", _) | (_, Some(']')) => Intent::SelectNext(1),
        ("PageUp", _) | (_, Some('[')) => Intent::SelectNext(-1),
        // It is + without Shift.
        (_, Some('=')) => Intent::RankBy(1),
        // 0 follows 9, as on the keyboard.
        _ => Intent::Select((digit(typed?, code)? as usize + 9) % 10),
    }))
}

/// The digit that a key types or bears. On AZERTY the digit row types other signs.
fn digit(typed: char, code: &str) -> Option<u32> {
    typed.to_digit(10).or_else(|| code.strip_prefix("Digit")?.parse().ok())
}

pub fn arrow(key: &str) -> Option<Direction> {
    let name = key.strip_prefix("Arrow")?;
    Direction::ALL.into_iter().find(|way| way.name().eq_ignore_ascii_case(name))
}

/// The character that a key types. For another alphabet's letter, it is what an English keyboard
/// has in its place.
fn typed(key: &str, code: &str) -> Option<char> {
    let typed: char = key.parse().ok()?;
    Some(match english(code).filter(|_| !typed.is_ascii()) {
        Some((_, shifted)) if typed.is_uppercase() => shifted,
        Some((plain, _)) => plain,
        None => typed,
    })
}

/// What a key types on an English keyboard, without Shift and with it.
fn english(code: &str) -> Option<(char, char)> {
    Some(match code {
        "BracketLeft" => ('[', '{'),
        "BracketRight" => (']', '}'),
        "Semicolon" => (';', ':'),
        "Comma" => (',', '<'),
        "Period" => ('.', '>'),
        _ => {
            let capital: char = code.strip_prefix("Key")?.parse().ok()?;
            (capital.to_ascii_lowercase(), capital)
        }
    })
}

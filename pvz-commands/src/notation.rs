//! Moves as command lines, for saves, hints and the protocol.

use pvz_core::{Factory, GameStatus, Move, Order, Position, Rules};

/// The line that makes a move.
///
/// ```
/// use pvz_commands::{command_line, parse_move};
/// use pvz_core::{Move, Position, Rules, plants};
///
/// let planting = Move::Plant(&plants::WALL_NUT, Position::new(5, 1));
/// assert_eq!(command_line(planting), "add wall-nut 5 1");
/// assert_eq!(parse_move(&Rules::standard(), "add wall-nut 5 1"), Some(planting));
/// ```
pub fn command_line(chosen: Move) -> String {
    let head = match chosen {
        Move::Plant(kind, _) => format!("add {}", kind.word()),
        Move::CheatPlant(kind, _) => format!("cheatPlant {}", kind.word()),
        Move::AddZombie(kind, _) => format!("addZombie {}", kind.word()),
        Move::Catch(_) => "catch".to_owned(),
        Move::Order(order, choice) => {
            return format!("{} {choice}", order.name()).trim_end().to_owned();
        }
        Move::Wait => "none".to_owned(),
        // Unreadable, so that saving fails and does not store another move.
        unknown => format!("{unknown:?}"),
    };
    match chosen.tile() {
        Some(at) => format!("{head} {} {}", at.col, at.row),
        None => head,
    }
}

/// Reads what [`command_line`] writes, in any letter case and spacing. It knows nothing of choices
/// that depend on the game; [`parse_move_in`] does.
pub fn parse_move(rules: &Rules, line: &str) -> Option<Move> {
    parse(rules, line, |order, text| order.with(text))
}

/// As [`parse_move`], for the next move of `game`.
pub fn parse_move_in(game: &dyn GameStatus, line: &str) -> Option<Move> {
    parse(game.rules(), line, |order, text| order.with_in(game, text))
}

fn parse(
    rules: &Rules,
    line: &str,
    choose: impl Fn(&'static Order, &str) -> Option<Move>,
) -> Option<Move> {
    let line = line.trim().to_ascii_lowercase();
    let words: Vec<&str> = line.split_whitespace().take(5).collect();
    let tile = |col: &str, row: &str| Some(Position::new(col.parse().ok()?, row.parse().ok()?));
    let placed = |from: &Factory, make: fn(_, _) -> Move| match words[1..] {
        [kind, col, row] => Some(make(from.find(kind)?, tile(col, row)?)),
        _ => None,
    };
    let order =
        |name: &str| rules.orders().iter().find(|order| order.name().eq_ignore_ascii_case(name));
    match words[..] {
        ["none"] => Some(Move::Wait),
        ["catch", col, row] => tile(col, row).map(Move::Catch),
        ["add", ..] => placed(rules.plants(), Move::Plant),
        ["cheatplant", ..] => placed(rules.plants(), Move::CheatPlant),
        ["addzombie", ..] => placed(rules.zombies(), Move::AddZombie),
        [name, ..] => choose(order(name)?, &line[name.len()..]),
        [] => None,
    }
}

//! Moves as command lines, for saves, hints and the protocol.

use pvz_core::{Factory, Move, Position, Rules};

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
        Move::Order(order, choice) => format!("{} {}", order.name(), choice.word()),
        Move::Wait => "none".to_owned(),
        // Unreadable, so that saving fails and does not store another move.
        unknown => format!("{unknown:?}"),
    };
    match chosen.tile() {
        Some(at) => format!("{head} {} {}", at.col, at.row),
        None => head.trim_end().to_owned(),
    }
}

/// Reads what [`command_line`] writes, in any letter case and spacing.
pub fn parse_move(rules: &Rules, line: &str) -> Option<Move> {
    let line = line.to_ascii_lowercase();
    let words: Vec<&str> = line.split_whitespace().take(5).collect();
    let tile = |col: &str, row: &str| Some(Position::new(col.parse().ok()?, row.parse().ok()?));
    let placed = |from: &Factory, make: fn(_, _) -> Move| match words[1..] {
        [kind, col, row] => Some(make(from.find(kind)?, tile(col, row)?)),
        _ => None,
    };
    let order = |name: &str| rules.orders().iter().find(|order| order.name() == name);
    match words[..] {
        ["none"] => Some(Move::Wait),
        ["catch", col, row] => tile(col, row).map(Move::Catch),
        ["add", ..] => placed(rules.plants(), Move::Plant),
        ["cheatplant", ..] => placed(rules.plants(), Move::CheatPlant),
        ["addzombie", ..] => placed(rules.zombies(), Move::AddZombie),
        [name] => order(name)?.with(""),
        [name, choice] => order(name)?.with(choice),
        _ => None,
    }
}

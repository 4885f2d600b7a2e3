//! Boards as a report shows them, narrow enough for any window.

use pvz_core::Position;

use super::{Board, COUNTERS, Reply, Sight};
use crate::text::shown;

const MIN_CELL_WIDTH: usize = 6;

pub(crate) fn draw(sight: &Sight) -> String {
    let board = &sight.board;
    let counters = COUNTERS.iter().zip(board.counters);
    let counters = counters.filter_map(|((_, name), value)| Some(format!("{name} {}", value?)));
    let mut text = counters.collect::<Vec<_>>().join(", ") + "\n";
    let width = |col| {
        let cells = (0..Position::ROWS).map(|row| cell(board, Position::new(col, row)).len());
        cells.fold(MIN_CELL_WIDTH, usize::max)
    };
    let line = |label: String, word: &dyn Fn(i8) -> String| {
        let cols = (0..board.cols).map(|col| format!(" {:^1$}", word(col), width(col)));
        format!("{label}{}", cols.collect::<String>()).trim_end().to_owned() + "\n"
    };
    text += &line(" ".to_owned(), &|col| col.to_string());
    for row in 0..Position::ROWS {
        text += &line(row.to_string(), &|col| match cell(board, Position::new(col, row)) {
            empty if empty.is_empty() => ".".to_owned(),
            pieces => pieces,
        });
    }
    if let Reply::Refusal(_) = sight.reply {
        text += "The command is refused.\n";
    }
    text.extend(sight.ending.map(|ending| format!("The game is over: {}.\n", ending.words())));
    text
}

/// A line for each cell and counter that differs.
pub(crate) fn differences(expected: &Board, found: &Board) -> Vec<String> {
    let cells = Position::board().filter_map(|at| {
        let (wanted, other) = (cell(expected, at), cell(found, at));
        (wanted != other).then(|| format!("Cell {at}: expected \"{wanted}\", found \"{other}\""))
    });
    let counters = COUNTERS.iter().enumerate().filter_map(|(index, (label, _))| {
        let (wanted, other) = (expected.counters[index]?, found.counters[index]?);
        (wanted != other).then(|| format!("{label}: expected {wanted}, found {other}"))
    });
    cells.chain(counters).collect()
}

fn cell(board: &Board, at: Position) -> String {
    let here = board.pieces.iter().filter(|it| Position::new(it.col, it.row) == at);
    let words =
        here.map(|it| format!("{}[{:02}]", String::from_iter(it.symbol).trim(), it.endurance));
    shown(&(words.collect::<String>() + "\n"))
}

use std::array;

use pvz_core::{Level, Position};

/// What may part the cells of a row.
const BARS: [char; 4] = ['|', '│', '┃', '║'];

/// The lines above a board: each one's label, and its name in a cause.
pub(crate) const COUNTERS: [(&str, &str); 6] = [
    ("Number of cycles", "cycles"),
    ("Sun coins", "coins"),
    ("Remaining zombies", "remaining"),
    ("Generated suns", "generated"),
    ("Caught suns", "caught"),
    ("Score", "score"),
];

/// What a printed board says, whatever its layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    /// In the order of [`COUNTERS`].
    pub counters: [Option<i32>; COUNTERS.len()],
    /// Sorted.
    pub pieces: Vec<Piece>,
    /// How many columns the edition shows.
    pub cols: i8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Piece {
    pub row: i8,
    pub col: i8,
    /// Aligned to the right.
    pub symbol: [char; 2],
    pub endurance: i16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Plant,
    Zombie,
    Sun,
}

impl Piece {
    pub fn new(symbol: &str, endurance: i16, col: i8, row: i8) -> Self {
        let mut letters = symbol.chars().rev();
        let [last, first] = [(); 2].map(|()| letters.next().unwrap_or(' '));
        Self { row, col, symbol: [first, last], endurance }
    }

    pub fn side(&self) -> Side {
        match self.symbol[1] {
            '*' => Side::Sun,
            'z' | 'Z' => Side::Zombie,
            _ => Side::Plant,
        }
    }
}

impl Board {
    pub const CYCLES: usize = 0;
    pub const COINS: usize = 1;
    pub const REMAINING: usize = 2;
    pub const GENERATED: usize = 3;
    pub const CAUGHT: usize = 4;
    pub const SCORE: usize = 5;

    pub fn empty(cols: i8) -> Self {
        Self { counters: [None; COUNTERS.len()], pieces: Vec::new(), cols }
    }

    /// The first `cols` columns of the first board in `text`, if it has one.
    pub fn read(text: &str, cols: i8) -> Option<Self> {
        let (mut board, mut next_row) = (Self::empty(cols), 0);
        for (number, cells) in text.lines().filter_map(Self::row) {
            let row = number.unwrap_or(next_row);
            if !(next_row..Position::ROWS).contains(&row) {
                break;
            }
            next_row = row + 1;
            let cells = (0..cols).zip(cells.split(BARS));
            board.pieces.extend(cells.flat_map(|(col, cell)| pieces(cell, col, row)));
        }
        board.pieces.sort_unstable();
        (next_row > 0).then(|| Self { counters: counters(text), ..board })
    }

    /// The label and the number of a line such as `Sun coins: 50`.
    pub fn figure(line: &str) -> Option<(&str, i32)> {
        let (label, number) = line.split_at(line.find(|it: char| it.is_ascii_digit())?);
        let (label, sign) = label.strip_suffix('-').map_or((label, 1), |label| (label, -1));
        let label = label.trim_matches([' ', '\t', ':', '=']);
        let is_label = label.starts_with(char::is_alphabetic);
        Some((label, sign * number.trim_end().parse::<i32>().ok().filter(|_| is_label)?))
    }

    /// The number of the row that a line draws, if it gives one, and its cells.
    pub fn row(line: &str) -> Option<(Option<i8>, &str)> {
        let (number, cells) = line.split_once(BARS)?;
        match number.trim() {
            "" if cells.contains(BARS) && !cells.contains(['-', '─']) => Some((None, cells)),
            number => Some((Some(number.parse().ok()?), cells)),
        }
    }

    /// Whether both give a counter, and disagree on it.
    pub fn disputes(&self, other: &Self, counter: usize) -> bool {
        self.counters[counter].zip(other.counters[counter]).is_some_and(|(one, two)| one != two)
    }

    pub fn on(&self, side: Side) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().filter(move |piece| piece.side() == side)
    }
}

/// The first value of each counter in `text`. One with a wrong label is known by its place.
fn counters(text: &str) -> [Option<i32>; COUNTERS.len()] {
    let [mut labelled, mut placed] = [[None; COUNTERS.len()]; 2];
    let (mut next, mut is_seed, mut is_above_board) = (0, false, true);
    for line in text.lines() {
        is_above_board &= Board::row(line).is_none();
        if let Some((label, value)) = Board::figure(line) {
            if let Some(index) = COUNTERS.iter().position(|it| it.0.eq_ignore_ascii_case(label)) {
                labelled[index].get_or_insert(value);
                next = index + 1;
            } else if is_above_board && !is_seed && !label.contains("seed") && next < placed.len() {
                placed[next] = Some(value);
                next += 1;
            }
        }
        is_seed = Level::ALL.iter().any(|level| line.trim_end().ends_with(level.name()));
    }
    array::from_fn(|index| labelled[index].or(placed[index]))
}

fn pieces(cell: &str, col: i8, row: i8) -> impl Iterator<Item = Piece> {
    cell.split(']').filter_map(move |text| {
        let (symbol, endurance) = text.split_once('[')?;
        Some(Piece::new(symbol.trim(), endurance.trim().parse().ok()?, col, row))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_says_the_same_in_any_wording_and_layout() {
        let usual = "Number of cycles: 7\nSun coins: -10\n  0 |  |\n  1 | | Z[04] *[10]|\n";
        let other =
            "Nivel: EASY\nSemilla: 25\nCiclo = 7\nMonedas -10\n│ │ │\n|--|--|\n│ │*[10] Z[4]│\n";
        let board = Board::read(usual, 8).unwrap();
        assert_eq!(board.counters[..3], [Some(7), Some(-10), None]);
        assert_eq!(board.pieces, [Piece::new("*", 10, 1, 1), Piece::new("Z", 4, 1, 1)]);
        assert_eq!(Board::read(other, 8), Some(board));
    }
}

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
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Board {
    /// In the order of [`COUNTERS`].
    pub counters: [Option<i32>; COUNTERS.len()],
    /// Sorted.
    pub pieces: Vec<Piece>,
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
    pub const SCORE: usize = 5;

    /// The first board in `text`, if it has one.
    pub fn read(text: &str) -> Option<Self> {
        let (mut board, mut last_row) = (Self::default(), None);
        for line in text.lines() {
            if let Some((index, value)) = Self::counter(line) {
                board.counters[index].get_or_insert(value);
            } else if let Some((row, cells)) = Self::row(line) {
                if last_row.replace(row) >= Some(row) {
                    break;
                }
                let cells = (0..i8::MAX).zip(cells.split('|'));
                board.pieces.extend(cells.flat_map(|(col, cell)| pieces(cell, col, row)));
            }
        }
        board.pieces.sort_unstable();
        last_row.map(|_| board)
    }

    /// Which counter a line gives, and its value.
    pub fn counter(line: &str) -> Option<(usize, i32)> {
        let (label, value) = line.split_once(':')?;
        let index = COUNTERS.iter().position(|it| it.0.eq_ignore_ascii_case(label.trim()))?;
        Some((index, value.trim().parse().ok()?))
    }

    /// The number of the row that a line draws, and its cells.
    pub fn row(line: &str) -> Option<(i8, &str)> {
        let (number, cells) = line.split_once('|')?;
        Some((number.trim().parse().ok()?, cells))
    }

    /// Whether both give a counter, and disagree on it.
    pub fn disputes(&self, other: &Self, counter: usize) -> bool {
        self.counters[counter].zip(other.counters[counter]).is_some_and(|(one, two)| one != two)
    }

    pub fn on(&self, side: Side) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().filter(move |piece| piece.side() == side)
    }
}

fn pieces(cell: &str, col: i8, row: i8) -> impl Iterator<Item = Piece> {
    cell.split(']').filter_map(move |text| {
        let (symbol, endurance) = text.split_once('[')?;
        Some(Piece::new(symbol.trim(), endurance.trim().parse().ok()?, col, row))
    })
}

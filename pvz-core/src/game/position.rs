use std::fmt;

/// A tile, or a place off the board. Columns run left to right and rows top to bottom.
///
/// ```
/// use pvz_core::{Direction, Position};
///
/// let entry = Position::new(7, 0).step(Direction::Right);
/// assert!(entry.is_on_board() && !entry.is_on_lawn());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Position {
    /// The column: 0 is next to the house.
    pub col: i8,
    /// The row, also called a lane.
    pub row: i8,
}

impl Position {
    /// The number of rows.
    pub const ROWS: i8 = 4;
    /// The number of columns that can be planted.
    pub const LAWN_COLS: i8 = 8;
    /// The number of columns drawn: the lawn and the one in which zombies enter.
    pub const BOARD_COLS: i8 = 9;

    /// The position (`col`, `row`).
    pub const fn new(col: i8, row: i8) -> Self {
        Self { col, row }
    }

    /// Whether this is in columns 0-7.
    #[inline]
    pub const fn is_on_lawn(self) -> bool {
        ((self.col as u8) < Self::LAWN_COLS as u8) & ((self.row as u8) < Self::ROWS as u8)
    }

    /// Its bit in a mask of tiles such as [`Game::planting_tiles`](crate::Game::planting_tiles), or 0
    /// if it is off the lawn.
    #[inline]
    pub const fn lawn_bit(self) -> u32 {
        (self.is_on_lawn() as u32).wrapping_shl(self.lawn_number() as u32)
    }

    /// For a tile of the lawn, the place of its [bit](Self::lawn_bit).
    #[inline]
    pub(crate) const fn lawn_number(self) -> u8 {
        (self.row as i32 * Self::LAWN_COLS as i32 + self.col as i32) as u8
    }

    #[inline]
    pub(crate) const fn of_lawn_number(number: u32) -> Self {
        Self::new(number as i8 % Self::LAWN_COLS, number as i8 / Self::LAWN_COLS)
    }

    /// Whether this is in columns 0-8.
    #[inline]
    pub const fn is_on_board(self) -> bool {
        (self.col as u8) < Self::BOARD_COLS as u8 && (self.row as u8) < Self::ROWS as u8
    }

    /// The next position in `direction`, which may be off the board.
    #[inline]
    #[must_use]
    pub const fn step(self, direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::new(self.col, self.row.saturating_sub(1)),
            Direction::Down => Self::new(self.col, self.row.saturating_add(1)),
            Direction::Left => Self::new(self.col.saturating_sub(1), self.row),
            Direction::Right => Self::new(self.col.saturating_add(1), self.row),
        }
    }

    /// The tiles of the board that share a side with this one.
    pub fn neighbours(self) -> impl Iterator<Item = Self> + Clone {
        Direction::ALL.into_iter().map(move |way| self.step(way)).filter(|at| at.is_on_board())
    }

    /// The number of steps from here to `other`, with no diagonals.
    pub const fn steps_to(self, other: Self) -> u16 {
        self.col.abs_diff(other.col) as u16 + self.row.abs_diff(other.row) as u16
    }

    /// Whether this is in the square that reaches `radius` tiles each way from `centre`.
    pub const fn is_within(self, radius: u8, centre: Self) -> bool {
        self.col.abs_diff(centre.col) <= radius && self.row.abs_diff(centre.row) <= radius
    }

    /// Every tile of the board, row by row.
    pub fn board() -> impl Iterator<Item = Self> + Clone {
        (0..Self::ROWS).flat_map(|row| (0..Self::BOARD_COLS).map(move |col| Self::new(col, row)))
    }

    /// Every tile of the lawn, row by row.
    pub fn lawn() -> impl Iterator<Item = Self> + Clone {
        Self::among(u32::MAX)
    }

    /// The tiles whose [bits](Self::lawn_bit) are in a mask, row by row.
    #[inline]
    pub fn among(mut tiles: u32) -> impl Iterator<Item = Self> + Clone {
        (0..tiles.count_ones()).map(move |_| {
            let first = Self::of_lawn_number(tiles.trailing_zeros());
            tiles &= tiles - 1;
            first
        })
    }

    /// The mask of those `tiles` that are wanted. It takes no branch on which they are.
    #[inline]
    pub fn mask_of(tiles: impl Iterator<Item = Self>, is_wanted: impl Fn(Self) -> bool) -> u32 {
        tiles.fold(0, |mask, at| mask | (at.lawn_bit() * u32::from(is_wanted(at))))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.col, self.row)
    }
}

/// A rectangle of tiles around a centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Area {
    /// The tile in the middle.
    pub centre: Position,
    /// How many columns each way it reaches.
    pub cols: u8,
    /// How many rows each way it reaches.
    pub rows: u8,
}

impl Area {
    /// The tiles within `cols` columns and `rows` rows of `centre`.
    pub const fn new(centre: Position, cols: u8, rows: u8) -> Self {
        Self { centre, cols, rows }
    }

    /// Whether it reaches a tile.
    #[inline]
    pub const fn contains(self, at: Position) -> bool {
        at.col.abs_diff(self.centre.col) <= self.cols
            && at.row.abs_diff(self.centre.row) <= self.rows
    }

    /// Its tiles that are on the board, row by row.
    pub fn tiles(self) -> impl Iterator<Item = Position> + Clone {
        let span = |middle: i8, reach: u8, count: i8| {
            middle.saturating_sub_unsigned(reach).max(0)
                ..=middle.saturating_add_unsigned(reach).min(count - 1)
        };
        let cols = span(self.centre.col, self.cols, Position::BOARD_COLS);
        let rows = span(self.centre.row, self.rows, Position::ROWS);
        rows.flat_map(move |row| cols.clone().map(move |col| Position::new(col, row)))
    }
}

/// One of the four sides of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Towards the house.
    Left,
    /// Towards the zombies' entry.
    Right,
}

impl Direction {
    /// All four directions.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        }
    }
}

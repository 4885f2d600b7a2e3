use crate::Position;

const COLS: u8 = Position::BOARD_COLS as u8;

/// The number of a tile of the board, row by row. Every other position has the one after the last,
/// so a table can be read and written with no branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tile(u8);

impl Tile {
    /// How many the board has.
    pub const COUNT: usize = Position::ROWS as usize * COLS as usize;
    pub const NONE: Self = Self(Self::COUNT as u8);

    #[inline]
    pub const fn of(at: Position) -> Self {
        if at.is_on_board() { Self(at.row as u8 * COLS + at.col as u8) } else { Self::NONE }
    }

    #[inline]
    pub const fn is_on_board(self) -> bool {
        self.0 < Self::NONE.0
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// As [`Position::lawn_bit`].
    #[inline]
    pub fn lawn_bit(self) -> u32 {
        static BITS: [u32; Tile::COUNT + 1] = {
            let (mut bits, mut nth) = ([0; _], 0);
            while nth < Tile::NONE.0 {
                bits[nth as usize] =
                    Position::new((nth % COLS) as i8, (nth / COLS) as i8).lawn_bit();
                nth += 1;
            }
            bits
        };
        BITS[self.index()]
    }
}

//! Sets of tiles, as a bit for each.

use pvz_core::Position;

/// The bits in a row. The spare one keeps a shift from spilling into the next row.
const STRIDE: i8 = Position::BOARD_COLS + 1;

/// The set of those `tiles` that are on the board.
pub(crate) fn set(tiles: impl IntoIterator<Item = Position>) -> u64 {
    let on_board = tiles.into_iter().filter(|at| at.is_on_board());
    on_board.fold(0, |set, at| set | 1 << (at.row * STRIDE + at.col))
}

/// The tiles beside those of `set`, and some bits that are no tile.
pub(crate) fn spread(set: u64) -> u64 {
    set << 1 | set >> 1 | set << STRIDE | set >> STRIDE
}

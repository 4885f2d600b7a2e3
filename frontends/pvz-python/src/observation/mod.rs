//! What an agent sees. All of it is read through views of the game, which hold no secret, and
//! written to planes that start as 0.

mod ahead;
mod cells;
mod fields;
mod figures;
pub mod v0;
pub mod v1;

pub use ahead::Ahead;
use cells::{Cells, Head};
pub use fields::Fields;
use figures::{all_figures, damage};
pub use figures::{show_figures, show_small_figures};
use pvz_core::{ObjectView, Position};

pub const ROWS: usize = Position::ROWS as usize;
pub const COLS: usize = Position::BOARD_COLS as usize;
pub const TILES: usize = ROWS * COLS;

/// A byte for each tile.
type Plane = [u8; TILES];

/// The most that a plane holds.
const BYTE: u32 = u8::MAX as u32;
/// The bound of a scalar that stays small, such as a cost.
const WORD: u32 = u16::MAX as u32;
/// The most that a scalar holds. An `f32` has every whole number up to this.
pub const LARGE: u32 = 1 << 24;

/// For an object that is on the board.
#[inline(always)]
fn tile_of(object: &ObjectView<'_>) -> usize {
    object.tile_number().unwrap_or(0)
}

#[inline(always)]
fn byte(number: u32) -> u8 {
    number.min(BYTE) as u8
}

/// Takes the first `count` off `rest`.
#[inline]
pub fn front<'a, T>(rest: &mut &'a mut [T], count: usize) -> &'a mut [T] {
    rest.split_off_mut(..count).expect("the room is made to the task's measure")
}

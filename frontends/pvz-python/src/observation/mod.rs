//! What an agent sees. All of it is read through views of the game, which hold no secret.

mod slots;
mod v0;

pub use v0::{COLS, Planes, ROWS, Scalars, front};

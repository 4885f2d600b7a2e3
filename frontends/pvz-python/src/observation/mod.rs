//! What an agent sees. All of it is read through views of the game, which hold no secret.

mod planes;
mod scalars;
mod slots;

pub use planes::{COLS, Planes, ROWS};
pub use scalars::{Scalars, front};

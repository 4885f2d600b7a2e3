//! The observations of Standard, Outbreak, Siege and `Adventure-v0`, each made to its own measure.

mod planes;
mod scalars;

pub use planes::{COLS, Planes, ROWS};
pub use scalars::{Scalars, front};

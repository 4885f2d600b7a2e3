//! The observations of Standard, Outbreak, Siege and `Adventure-v0`, each made to its own measure.

mod planes;
mod scalars;

pub use planes::Planes;
pub use scalars::Scalars;

//! The observations of Standard, Outbreak and Siege, each made to its own measure.

mod planes;
mod scalars;

pub use planes::Planes;
pub use scalars::Scalars;

//! One file with all that a player has, to take from one device or frontend to another.
//!
//! A frontend implements [`Collections`], and calls [`export`] and [`import`].

mod collections;
mod file;
mod reading;
mod writing;

pub use collections::{Collection, Collections, Item, Report};
pub use file::MAX_EXPORT_BYTES;
pub use reading::import;
pub use writing::export;

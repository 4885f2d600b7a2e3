//! What a player has.

mod daily;
pub(crate) mod part;
mod progress;
pub(crate) mod records;
pub mod transfer;

pub(crate) use daily::PUZZLE;
pub use daily::{DailyResult, DailyResults};
pub use progress::{Medal, Progress};

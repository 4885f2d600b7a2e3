//! The subcommands.

pub mod engine;
pub mod games;
pub mod listings;
pub mod replay;
pub mod simulate;
pub mod solve;
mod tally;
pub mod tui;

//! The subcommands.

pub mod adventure;
pub mod check;
pub mod completions;
pub mod engine;
pub mod games;
pub mod play;
pub mod records;
pub mod replay;
pub mod scenarios;
pub mod simulate;
pub mod solve;
mod tally;
pub mod transfer;
pub mod tui;

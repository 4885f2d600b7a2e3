//! The `pvz` program: arguments, line editing, text views and files. It wires the other crates
//! together, and holds no rules. [`Program`] makes the same program with rule sets of your own.
//!
//! ```
//! assert_eq!(pvz_cli::run(["pvz", "solve", "easy", "25"]), std::process::ExitCode::SUCCESS);
//! ```

mod args;
mod cli;
mod disk;
mod failure;
mod identity;
mod launch;
mod library;
mod lines;
mod output;
mod program;
mod repl;
mod scenario;
mod tools;
mod views;

use std::{ffi::OsString, process::ExitCode};

pub use program::Program;
use pvz_commands::RuleSet;

/// Runs `pvz` on this process's standard streams. `args` starts with the program's name.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> ExitCode {
    Program::new().run_with(args)
}

/// Every stock rule set, the default first.
pub fn rule_sets() -> Vec<RuleSet> {
    pvz_games::rule_sets()
}

/// The stock rule set that `--rules` means by `name`.
///
/// # Errors
///
/// If there is none, with a phrase that lists those that there are.
pub fn rule_set(name: &str) -> Result<RuleSet, String> {
    library::Library::stock().find(Some(name))
}

/// The command line, from which the man pages are made. It is not a stable interface.
#[doc(hidden)]
pub fn command_line() -> clap::Command {
    cli::command(&library::Library::stock())
}

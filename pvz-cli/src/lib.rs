//! The `pvz` program: arguments, line editing, text views and files. It wires the other crates
//! together, and holds no rules.
//!
//! ```
//! assert_eq!(pvz_cli::run(["pvz", "solve", "easy", "25"]), std::process::ExitCode::SUCCESS);
//! ```

mod args;
mod disk;
mod failure;
mod launch;
mod lines;
mod output;
mod repl;
mod rule_sets;
mod tools;
mod utf16;
mod views;

use std::{ffi::OsString, process::ExitCode};

use args::{Cli, Tool};
use failure::Failure;
pub use rule_sets::{all as rule_sets, find as rule_set};

/// Runs `pvz` on this process's standard streams. `args` starts with the program's name.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> ExitCode {
    let args: Vec<OsString> = args.into_iter().map(Into::into).collect();
    let result = Cli::read(&args).map_err(Failure::from).and_then(dispatch);
    result.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn dispatch(cli: Cli) -> Result<(), Failure> {
    match cli.tool {
        None => repl::run(&cli.game, &cli.display),
        Some(Tool::Tui(args)) => tools::tui::run(&args),
        Some(Tool::Replay(args)) => tools::replay::run(&args),
        Some(Tool::Records) => tools::listings::records(),
        Some(Tool::Games) => tools::games::run(),
        Some(Tool::Solve(args)) => tools::solve::run(&args),
        Some(Tool::Simulate(args)) => tools::simulate::run(&args),
        Some(Tool::Engine) => tools::engine::run(),
        Some(Tool::Completions { shell }) => tools::listings::completions(shell),
    }
}

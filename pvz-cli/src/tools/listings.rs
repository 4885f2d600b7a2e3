//! The subcommands that print something and stop.

use std::io::Write;

use clap::CommandFactory;
use pvz_commands::printable;
use pvz_core::GameStatus;

use crate::{args::Cli, disk, failure::Failure, launch, output};

pub fn records() -> Result<(), Failure> {
    Ok(output::print_lines(launch::idle().session().record_lines()?)?)
}

pub fn games() -> Result<(), Failure> {
    let line = |(game, number): (disk::Unfinished, usize)| match launch::reopen(
        launch::idle(),
        game,
        false,
    ) {
        Ok(controller) => {
            let game = controller.game();
            let (rules, level) = (game.rules().name(), game.level());
            format!("{number}: {rules} {level}, seed {}, cycle {}", game.seed(), game.cycle())
        }
        Err(failure) => format!("{number}: {}", printable(&failure.to_string())),
    };
    let mut lines: Vec<String> = disk::unfinished().zip(1..).map(line).collect();
    let closing = if lines.is_empty() {
        "There are no unfinished games."
    } else {
        "\"pvz --resume N\" continues one."
    };
    lines.push(closing.to_owned());
    Ok(output::print_lines(lines)?)
}

pub fn completions(shell: clap_complete::Shell) -> Result<(), Failure> {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "pvz", &mut script);
    let mut out = output::stdout();
    out.write_all(&script)?;
    Ok(out.flush()?)
}

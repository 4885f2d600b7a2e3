//! The subcommands that print something and stop.

use std::io::Write;

use clap::CommandFactory;

use crate::{args::Cli, failure::Failure, launch, output};

pub fn records() -> Result<(), Failure> {
    Ok(output::print_lines(launch::idle().session().record_lines()?)?)
}

pub fn completions(shell: clap_complete::Shell) -> Result<(), Failure> {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "pvz", &mut script);
    let mut out = output::stdout();
    out.write_all(&script)?;
    Ok(out.flush()?)
}

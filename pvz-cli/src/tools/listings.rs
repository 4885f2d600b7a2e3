//! The subcommands that print something and stop.

use clap::CommandFactory;
use clap_complete::Shell;

use crate::{args::Cli, failure::Failure, launch, output};

pub fn records() -> Result<(), Failure> {
    Ok(output::print_lines(launch::idle().session().record_lines()?)?)
}

pub fn completions(shell: Shell) -> Result<(), Failure> {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "pvz", &mut script);
    let script = String::from_utf8_lossy(&script);
    let script = if shell == Shell::Zsh { with_subcommands_first(&script) } else { script.into() };
    Ok(output::print_lines(script.lines())?)
}

/// The generated script expects a subcommand as the third word, after a level and a seed.
fn with_subcommands_first(script: &str) -> String {
    let (top, rest) = script.split_once(r#"":: :_pvz_commands""#).unwrap_or((script, ""));
    let options = top.split_inclusive('\n').filter(|line| !line.starts_with("'::"));
    let rest = rest.replace("$line[3]", "$line[1]");
    format!(r#"{}":: :_pvz_commands"{rest}"#, options.collect::<String>())
}

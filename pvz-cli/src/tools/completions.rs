//! `pvz completions`.

use clap_complete::Shell;

use crate::{failure::Failure, identity, output};

pub fn run(command: clap::Command, shell: Shell) -> Result<(), Failure> {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command.clone(), identity::name(), &mut script);
    let script = String::from_utf8_lossy(&script);
    let script =
        if shell == Shell::Zsh { with_subcommands_first(&script, &command) } else { script.into() };
    Ok(output::print_lines(script.lines())?)
}

/// The generated script expects a subcommand only after a level and a seed, so it is given two.
fn with_subcommands_first(script: &str, command: &clap::Command) -> String {
    let names: Vec<&str> = command.get_subcommands().map(clap::Command::get_name).collect();
    let start = "    local context curcontext=";
    let padding = format!(
        "    if (( CURRENT > 2 )) && [[ $words[2] == ({}|help) ]]; then
        words[2,1]=(level seed)
        (( CURRENT += 2 ))
    fi\n{start}",
        names.join("|")
    );
    script.replacen(start, &padding, 1)
}

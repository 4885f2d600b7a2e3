//! `pvz completions`.

use clap::{Arg, Command, ValueHint, builder::PossibleValuesParser};
use clap_complete::Shell;
use pvz_core::Level;

use crate::{failure::Failure, identity, library::Library, output};

pub fn run(library: &Library, shell: Shell) -> Result<(), Failure> {
    let offer = |command: Command| command.mut_args(|arg| with_offers(arg, library));
    let command = offer(crate::cli::command(library)).mut_subcommands(offer);
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command.clone(), identity::name(), &mut script);
    let script = String::from_utf8_lossy(&script);
    let script =
        if shell == Shell::Zsh { with_subcommands_first(&script, &command) } else { script.into() };
    Ok(output::print_lines(script.lines())?)
}

/// Tells the generator of values that are checked later than clap would, or with a better message.
fn with_offers(arg: Arg, library: &Library) -> Arg {
    let among = |arg: Arg, values: Vec<String>| arg.value_parser(PossibleValuesParser::new(values));
    match (arg.get_long(), arg.get_value_hint()) {
        (Some("rules"), _) => among(arg, library.names().into_iter().map(str::to_owned).collect()),
        (Some("level"), _) => {
            among(arg, Level::ALL.iter().map(|it| it.name().to_lowercase()).collect())
        }
        // Bash's script keeps a name with spaces whole only for this hint, which offers folders too.
        (_, ValueHint::AnyPath) => arg.value_hint(ValueHint::FilePath),
        _ => arg,
    }
}

/// The generated script expects a subcommand only after a level and a seed, so it is given two.
fn with_subcommands_first(script: &str, command: &Command) -> String {
    let names: Vec<&str> = command.get_subcommands().map(Command::get_name).collect();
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

use pvz_commands::command_line;
use pvz_core::{Game, Level};

use crate::{
    args::{RulesArg, parse_seed},
    failure::Failure,
    library::Library,
    output,
};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// EASY, HARD or INSANE
    level: Level,
    /// Any signed 64-bit number
    #[arg(allow_negative_numbers = true, value_parser = parse_seed)]
    seed: i64,
    #[command(flatten)]
    rules: RulesArg,
}

pub fn run(library: &Library, args: &Args) -> Result<(), Failure> {
    let Args { level, seed, rules } = args;
    let moves = pvz_bot::solve(&Game::new(rules.rule_set(library)?.rules(), *level, *seed));
    let moves = moves.ok_or_else(|| {
        Failure::Other(format!(
            "found no win for {level} {seed} within the search budget; there may still be one"
        ))
    })?;
    Ok(output::print_lines(moves.into_iter().map(command_line))?)
}

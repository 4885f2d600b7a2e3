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
    #[arg(required_unless_present = "scenario")]
    level: Option<Level>,
    /// Any signed 64-bit number
    #[arg(allow_negative_numbers = true, value_parser = parse_seed, required_unless_present = "scenario")]
    seed: Option<i64>,
    #[command(flatten)]
    rules: RulesArg,
}

pub fn run(library: &Library, args: &Args) -> Result<(), Failure> {
    let (level, seed) = (args.level.unwrap_or_default(), args.seed.unwrap_or(0));
    let moves = pvz_bot::solve(&Game::new(args.rules.rule_set(library)?.rules(), level, seed));
    let moves = moves.ok_or_else(|| {
        let game = args.rules.scenario.clone().unwrap_or_else(|| format!("{level} {seed}"));
        Failure::Other(format!(
            "found no win for {game} within the search budget; there may still be one"
        ))
    })?;
    Ok(output::print_lines(moves.into_iter().map(command_line))?)
}

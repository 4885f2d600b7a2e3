use pvz_commands::command_line;
use pvz_core::Game;

use crate::{
    args::{Deal, RulesArg},
    failure::Failure,
    library::Library,
    output,
};

#[derive(Debug, clap::Args)]
#[command(mut_arg("level", |arg| arg.help("EASY, HARD or INSANE")))]
#[command(mut_arg("seed", |arg| arg.help("Any signed 64-bit number")))]
pub struct Args {
    #[command(flatten)]
    deal: Deal,
    #[command(flatten)]
    rules: RulesArg,
}

pub fn run(library: &Library, args: &Args) -> Result<(), Failure> {
    let seed = args.deal.seed().or(args.rules.scenario.as_ref().map(|_| 0));
    let seed =
        seed.ok_or_else(|| Failure::usage("name a level and a seed, or a --scenario".into()))?;
    let level = args.deal.level().unwrap_or_default();
    let moves = pvz_bot::solve(&Game::new(args.rules.rule_set(library)?.rules(), level, seed));
    let moves = moves.ok_or_else(|| {
        let game = args.rules.scenario.clone().unwrap_or_else(|| format!("{level} {seed}"));
        Failure::Other(format!(
            "found no win for {game} within the search budget; there may still be one"
        ))
    })?;
    Ok(output::print_lines(moves.into_iter().map(command_line))?)
}

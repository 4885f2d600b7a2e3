use pvz_commands::command_line;
use pvz_core::Game;

use crate::{
    args::{Deal, RankArg, RulesArg},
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
    #[command(flatten)]
    rank: RankArg,
}

pub fn run(library: &Library, args: &Args) -> Result<(), Failure> {
    let seed = args.deal.seed().or(args.rules.scenario.as_ref().map(|_| 0));
    let seed =
        seed.ok_or_else(|| Failure::usage("name a level and a seed, or a --scenario".into()))?;
    let level = args.deal.level().unwrap_or_default();
    let rule_set = args.rank.rule_set(&args.rules, library)?;
    let opening = args.rank.opening(&rule_set)?;
    let mut game = Game::new(rule_set.rules(), level, seed);
    opening.into_iter().for_each(|chosen| _ = game.play(chosen, &mut ()));
    let moves = pvz_bot::solve(&game).ok_or_else(|| {
        let game = args.rules.scenario.clone().unwrap_or_else(|| format!("{level} {seed}"));
        Failure::Other(format!(
            "found no win for {game} within the search budget; there may still be one"
        ))
    })?;
    Ok(output::print_lines(opening.into_iter().chain(moves).map(command_line))?)
}

use std::io;

use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressStyle};
use pvz_bot::{Bot, Greedy, Random, Search};
use pvz_core::{Game, JavaRandom, Level, Rules};
use rayon::prelude::*;
use serde::Serialize;

use super::tally::{Report, Tally};
use crate::{
    args::{RankArg, RulesArg, parse_seed},
    failure::Failure,
    library::Library,
    output,
};

/// A game that is still going after this many moves counts as unfinished.
const MAX_MOVES: usize = 3000;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    rules: RulesArg,
    /// EASY, HARD or INSANE
    #[arg(long, default_value_t)]
    level: Level,
    #[command(flatten)]
    rank: RankArg,
    /// The player
    #[arg(long, value_enum, default_value = "greedy", ignore_case = true)]
    bot: BotChoice,
    /// How many games, on consecutive seeds unless they are scattered [default: 1000, or fewer where a game takes long, or 1 where all are alike]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=100_000_000))]
    games: Option<u32>,
    /// The seed of the first game
    #[arg(long, visible_alias = "seed", value_name = "SEED", default_value_t = 1)]
    #[arg(allow_negative_numbers = true, value_parser = parse_seed)]
    first_seed: i64,
    /// Play on unrelated seeds, which follow from --first-seed
    #[arg(long)]
    scatter: bool,
    /// Report as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum, Serialize)]
#[serde(rename_all = "lowercase")]
enum BotChoice {
    /// Any legal move
    Random,
    /// Quick rules of thumb
    Greedy,
    /// Look-ahead over imagined futures
    Search,
    /// What `pvz solve` finds, seeing the future; else greedy
    Solver,
}

impl BotChoice {
    /// As many as take some seconds. A clock does not decide, so the report is the same on any machine.
    fn usual_games(self, rules: &Rules) -> u32 {
        match (self, rules.has_turns()) {
            (Self::Random, _) => 1000,
            _ if rules.scenario().is_some() => 1,
            (Self::Greedy, false) => 1000,
            (Self::Solver, false) => 100,
            (Self::Greedy, true) => 20,
            (Self::Search, false) => 10,
            (Self::Search, true) => 4,
            (Self::Solver, true) => 2,
        }
    }

    fn play_out(self, game: &mut Game) {
        match self {
            Self::Random => Random::new(game.seed().cast_unsigned()).play_out(game, MAX_MOVES),
            Self::Greedy => Greedy.play_out(game, MAX_MOVES),
            Self::Search => Search::default().play_out(game, MAX_MOVES),
            Self::Solver => {
                let solution = pvz_bot::solve(game).unwrap_or_default();
                solution.into_iter().for_each(|chosen| _ = game.play(chosen, &mut ()));
                Greedy.play_out(game, MAX_MOVES)
            }
        };
    }
}

#[derive(Serialize)]
struct Json<'a> {
    rules: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    scenario: Option<&'a str>,
    level: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    rank: Option<u8>,
    bot: BotChoice,
    first_seed: i64,
    scatter: bool,
    #[serde(flatten)]
    report: &'a Report,
}

pub fn run(library: &Library, args: &Args) -> Result<(), Failure> {
    let Args { level, bot, games, first_seed, scatter, .. } = *args;
    let rule_set = args.rank.rule_set(&args.rules, library)?;
    let opening = args.rank.opening(&rule_set)?;
    let scenario = rule_set.rules().scenario().map(|scenario| scenario.title.as_str());
    let games = games.unwrap_or(bot.usual_games(rule_set.rules()));
    let last_seed = first_seed.checked_add(i64::from(games) - 1).ok_or_else(|| {
        Failure::usage(format!(
            "{games} games from seed {first_seed} go past the last seed, {}",
            i64::MAX
        ))
    })?;
    let progress = ProgressBar::new(games.into());
    if let Ok(style) = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left") {
        progress.set_style(style);
    }
    let play = |number: i64| {
        let seed =
            if scatter { JavaRandom::scattered_seed(number.cast_unsigned()) } else { number };
        let mut game = Game::new(rule_set.rules(), level, seed);
        opening.into_iter().for_each(|chosen| _ = game.play(chosen, &mut ()));
        bot.play_out(&mut game);
        progress.inc(1);
        Tally::of(&game)
    };
    let report = (first_seed..=last_seed)
        .into_par_iter()
        .map(play)
        .reduce(Tally::default, Tally::merge)
        .report();
    progress.finish_and_clear();

    let rules = rule_set.name();
    let lines = if args.json {
        let json = Json {
            rules,
            scenario,
            level: level.name(),
            rank: args.rank.number,
            bot,
            first_seed,
            scatter,
            report: &report,
        };
        vec![serde_json::to_string_pretty(&json).map_err(io::Error::from)?]
    } else {
        let seeds = if scatter { "seeds scattered from" } else { "seeds" };
        let game = scenario.map_or_else(|| format!("{rules} {level}"), str::to_owned);
        let rank = args.rank.number.map_or(String::new(), |rank| format!(" at rank {rank}"));
        let title = format!("{bot:?} bot on {game}{rank}, {seeds} {first_seed} to {last_seed}");
        [vec![title], report.lines()].concat()
    };
    Ok(output::print_lines(lines)?)
}

use std::{ffi::OsString, num::NonZeroUsize};

use clap::{
    Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum, ValueHint,
    builder::{PossibleValuesParser, TypedValueParser},
};
use pvz_commands::{RuleSet, printable};
use pvz_core::Level;

use crate::{
    output::{self, ColorChoice},
    rule_sets, tools,
    views::{Paint, View, ViewChoice},
};

/// A turn-based Plants vs. Zombies. With no command, it starts a game.
#[derive(Debug, Parser)]
#[command(name = "pvz", version, args_conflicts_with_subcommands = true)]
#[command(after_help = "Set PVZ_HOME to keep history, autosaves and records in one directory.")]
pub struct Cli {
    #[command(subcommand)]
    pub tool: Option<Tool>,
    #[command(flatten)]
    pub game: GameArgs,
    #[command(flatten)]
    pub display: DisplayArgs,
}

#[derive(Debug, Subcommand)]
pub enum Tool {
    /// Play full-screen, with keys and the mouse
    Tui(tools::tui::Args),
    /// Show the last finished game, or a saved one, move by move
    Replay(tools::replay::Args),
    /// List the records of each rule set and level
    Records,
    /// List the unfinished games that --resume can continue
    Games,
    /// Print commands that win a game
    Solve(tools::solve::Args),
    /// Have a bot play many games
    Simulate(tools::simulate::Args),
    /// Serve other programs, with JSON Lines on standard input and output
    Engine,
    /// Print a shell's completions for pvz
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

/// Which game to play.
#[derive(Clone, Debug, Args)]
pub struct GameArgs {
    /// EASY, HARD or INSANE, in any letter case [default: EASY]
    #[arg(value_parser = parse_level)]
    pub level: Option<Level>,
    /// Any signed 64-bit number [default: a random one]
    #[arg(allow_negative_numbers = true, value_parser = parse_seed)]
    pub seed: Option<i64>,
    #[command(flatten)]
    pub rules: RulesArg,
    /// Remove cheatPlant and addZombie
    #[arg(long)]
    pub no_cheats: bool,
    /// Go on with a saved game
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    #[arg(conflicts_with_all = ["level", "resume"])]
    pub load: Option<String>,
    /// Go on with the latest unfinished game, or with number N of `pvz games`
    #[arg(long, value_name = "N", conflicts_with = "level")]
    #[arg(num_args = 0..=1, default_missing_value = "1")]
    pub resume: Option<NonZeroUsize>,
}

#[derive(Clone, Debug, Args)]
pub struct RulesArg {
    /// The rule set [default: standard]
    #[arg(long = "rules", value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = rule_set_parser())]
    pub named: Option<RuleSet>,
}

impl RulesArg {
    pub fn or_default(&self) -> RuleSet {
        self.named.clone().unwrap_or_else(rule_sets::default)
    }
}

/// How to show it.
#[derive(Debug, Args)]
pub struct DisplayArgs {
    /// How the game is shown
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub view: ViewChoice,
    /// When to use colour
    #[arg(long, value_enum, default_value_t, value_name = "WHEN", ignore_case = true)]
    pub color: ColorChoice,
    /// Draw with ASCII characters only [default: if the locale is not UTF-8]
    #[arg(long)]
    pub ascii: bool,
}

impl DisplayArgs {
    pub fn view(&self, is_interactive: bool) -> Box<dyn View> {
        let paint = Paint {
            has_color: self.color.is_on(is_interactive),
            is_ascii: output::is_ascii(self.ascii, is_interactive),
        };
        self.view.build(paint, is_interactive)
    }
}

impl Cli {
    /// Parses arguments. An error follows their `--color`, and quotes them safely.
    pub fn read(args: &[OsString]) -> Result<Self, clap::Error> {
        let words: Vec<String> =
            args.iter().map(|arg| printable(&arg.to_string_lossy()).into_owned()).collect();
        let command = Self::command().color(color_among(&words));
        match command.clone().try_get_matches_from(args) {
            Ok(matches) => Self::from_arg_matches(&matches),
            Err(error) => Err(command.try_get_matches_from(&words).err().unwrap_or(error)),
        }
    }
}

fn color_among(words: &[String]) -> clap::ColorChoice {
    let mut values = words.iter().enumerate().filter_map(|(index, word)| match word.as_str() {
        "--color" => words.get(index + 1).map(String::as_str),
        other => other.strip_prefix("--color="),
    });
    values.next_back().and_then(|value| ValueEnum::from_str(value, true).ok()).unwrap_or_default()
}

fn rule_set_parser() -> impl TypedValueParser<Value = RuleSet> {
    PossibleValuesParser::new(rule_sets::names()).try_map(|name| rule_sets::find(&name))
}

pub fn parse_level(word: &str) -> Result<Level, String> {
    word.parse().map_err(|error| match Cli::command().find_subcommand(word) {
        Some(_) => format!("{error}; to run `pvz {word}`, put its options after it"),
        None => format!("{error}"),
    })
}

pub fn parse_seed(word: &str) -> Result<i64, String> {
    word.parse().map_err(|_| format!("a seed is a whole number from {} to {}", i64::MIN, i64::MAX))
}

//! The arguments that several tools share.

use std::num::NonZeroUsize;

use clap::{Args, ValueHint};
use pvz_commands::{Date, RuleSet};
use pvz_core::Level;

use crate::{
    failure::Failure,
    library::Library,
    output::{self, ColorChoice},
    scenario,
    views::{Paint, View, ViewChoice},
};

/// Which game to play.
#[derive(Clone, Debug, Default, Args)]
pub struct GameArgs {
    /// EASY, HARD or INSANE, in any letter case [default: EASY]
    pub level: Option<Level>,
    /// Any signed 64-bit number [default: a random one]
    #[arg(allow_negative_numbers = true, value_parser = parse_seed)]
    pub seed: Option<i64>,
    #[command(flatten)]
    pub rules: RulesArg,
    /// Play today's siege, or today's run of --rules, or go on with it. Its seed is the date in UTC
    #[arg(long, conflicts_with_all = ["seed", "scenario", "load", "resume"])]
    pub daily: bool,
    /// The day whose puzzle `daily` means, if it means a puzzle.
    #[arg(skip)]
    pub puzzle_of: Option<Date>,
    /// Remove cheatPlant and addZombie
    #[arg(long)]
    pub no_cheats: bool,
    /// Go on with a saved game
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    #[arg(conflicts_with_all = ["level", "resume", "scenario"])]
    pub load: Option<String>,
    /// Go on with the latest unfinished game, or with number N of `pvz games`
    #[arg(long, value_name = "N", conflicts_with_all = ["level", "scenario"])]
    #[arg(num_args = 0..=1, default_missing_value = "1")]
    pub resume: Option<NonZeroUsize>,
}

impl GameArgs {
    /// Whether they say enough to start playing at once.
    pub fn names_a_game(&self) -> bool {
        self.level.is_some()
            || self.load.is_some()
            || self.resume.is_some()
            || self.rules.scenario.is_some()
            || self.daily
    }
}

#[derive(Clone, Debug, Default, Args)]
pub struct RulesArg {
    #[arg(id = "rules", long, value_name = "NAME", ignore_case = true)]
    pub named: Option<String>,
    /// A battle or puzzle from `pvz scenarios`, or a scenario file. It needs no level or seed
    #[arg(long, value_name = "NAME|FILE", value_hint = ValueHint::FilePath)]
    pub scenario: Option<String>,
}

impl RulesArg {
    pub fn rule_set(&self, library: &Library) -> Result<RuleSet, Failure> {
        match &self.scenario {
            None => library.find(self.named.as_deref()).map_err(Failure::usage),
            Some(name) => scenario::open(
                &library.with_scenarios(self.named.as_deref()).map_err(Failure::usage)?,
                name,
            ),
        }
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

pub fn parse_seed(word: &str) -> Result<i64, String> {
    word.parse().map_err(|_| format!("a seed is a whole number from {} to {}", i64::MIN, i64::MAX))
}

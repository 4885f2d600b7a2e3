//! The arguments that several tools share.

use std::num::NonZeroUsize;

use clap::{Args, ValueHint};
use pvz_commands::{Date, RuleSet};
use pvz_core::{Level, Move};

use crate::{
    failure::Failure,
    launch,
    library::Library,
    output::{self, ColorChoice},
    scenario,
    views::{Paint, View, ViewChoice},
};

/// Which game to play.
#[derive(Clone, Debug, Default, Args)]
pub struct GameArgs {
    #[command(flatten)]
    pub deal: Deal,
    #[command(flatten)]
    pub rules: RulesArg,
    /// Play today's run, or go on with it. It is the expedition, unless you name another game
    #[arg(long, conflicts_with_all = ["seed", "seed-flag", "scenario", "load", "resume"])]
    pub daily: bool,
    #[command(flatten)]
    pub rank: RankArg,
    /// The day whose puzzle is wanted, where `--scenario` cannot name it.
    #[arg(skip)]
    pub puzzle_of: Option<Date>,
    /// Remove cheatPlant and addZombie
    #[arg(long)]
    pub no_cheats: bool,
    /// Go on with a saved game
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    #[arg(conflicts_with_all = ["level", "level-flag", "seed-flag", "resume", "scenario", "rank"])]
    pub load: Option<String>,
    /// Go on with the latest unfinished game, or with number N of `pvz games`
    #[arg(long, value_name = "N", conflicts_with_all = ["level", "level-flag", "seed-flag", "scenario", "rank"])]
    #[arg(num_args = 0..=1, default_missing_value = "1")]
    pub resume: Option<NonZeroUsize>,
}

impl GameArgs {
    /// Whether they say enough to start playing at once.
    pub fn names_a_game(&self) -> bool {
        self.deal.level().is_some()
            || self.deal.seed().is_some()
            || self.load.is_some()
            || self.resume.is_some()
            || self.rules.scenario.is_some()
            || self.daily
            || self.rank.number.is_some()
    }

    /// The day whose puzzle they name.
    pub fn day_of_puzzle(&self) -> Option<Date> {
        self.puzzle_of.or_else(|| scenario::day(self.rules.scenario.as_deref()?))
    }

    /// The day whose run or puzzle they name.
    pub fn day(&self) -> Option<Date> {
        self.day_of_puzzle().or_else(|| self.daily.then(|| launch::now().date()))
    }
}

/// A level and a seed, each by its place or by its name.
#[derive(Clone, Debug, Default, Args)]
pub struct Deal {
    /// EASY, HARD or INSANE, in any letter case [default: EASY]
    #[arg(conflicts_with = "level-flag")]
    level: Option<Level>,
    /// Any signed 64-bit number [default: a random one]
    #[arg(allow_negative_numbers = true, value_parser = parse_seed, conflicts_with = "seed-flag")]
    seed: Option<i64>,
    #[command(flatten)]
    flags: DealFlags,
}

#[derive(Clone, Debug, Default, Args)]
pub struct DealFlags {
    /// The level: EASY, HARD or INSANE
    #[arg(id = "level-flag", long = "level", value_name = "LEVEL")]
    level: Option<Level>,
    /// The seed, which with the level always gives the same game
    #[arg(id = "seed-flag", long = "seed", value_name = "SEED")]
    #[arg(allow_negative_numbers = true, value_parser = parse_seed)]
    seed: Option<i64>,
}

impl Deal {
    pub fn level(&self) -> Option<Level> {
        self.level.or(self.flags.level)
    }

    pub fn seed(&self) -> Option<i64> {
        self.seed.or(self.flags.seed)
    }
}

impl From<DealFlags> for Deal {
    fn from(flags: DealFlags) -> Self {
        Self { flags, ..Self::default() }
    }
}

#[derive(Clone, Debug, Default, Args)]
pub struct RulesArg {
    #[arg(id = "rules", long, value_name = "NAME", ignore_case = true)]
    pub named: Option<String>,
    /// A battle or puzzle from `pvz scenarios`, a scenario file, or `today` for the daily puzzle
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

#[derive(Clone, Copy, Debug, Default, Args)]
pub struct RankArg {
    /// Add so many handicaps to a run. It is the expedition, unless you name another game
    #[arg(id = "rank", long, value_name = "N", conflicts_with = "scenario")]
    #[arg(allow_negative_numbers = true, value_parser = parse_rank)]
    pub number: Option<u8>,
}

impl RankArg {
    /// The rule set that `rules` names, or else the one that has ranks if a rank is asked for.
    pub fn rule_set(self, rules: &RulesArg, library: &Library) -> Result<RuleSet, Failure> {
        match (self.number, &rules.named) {
            (Some(_), None) => library.find(Some(library.featured())).map_err(Failure::usage),
            _ => rules.rule_set(library),
        }
    }

    /// The move that a game opens with, unless it is at rank 0.
    pub fn opening(self, rule_set: &RuleSet) -> Result<Option<Move>, Failure> {
        let chosen = self.number.filter(|rank| *rank > 0).map(|rank| rule_set.choosing_rank(rank));
        chosen.transpose().map_err(|error| Failure::usage(error.to_string()))
    }
}

fn parse_rank(word: &str) -> Result<u8, &'static str> {
    word.parse().map_err(|_| "a rank is a number of handicaps, such as 3")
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

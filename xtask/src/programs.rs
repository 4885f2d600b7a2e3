//! The programs that chores run: this project's, and someone else's.

use std::{env, time::Duration};

use anyhow::{Result, anyhow};
use indicatif::{ProgressBar, ProgressStyle};
use pvz_commands::RuleSet;
use pvz_testkit::{Checker, Program, interruption};

/// How a program under test is treated.
#[derive(Debug, clap::Args)]
pub struct Leniency {
    /// Ignore spaces at the end of a line
    #[arg(long)]
    ignore_trailing_space: bool,
    /// The time limit for each game
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds)]
    timeout: Duration,
}

impl Leniency {
    /// A checker for `program`, or else for this project's own, which is forgiven no CRLF.
    pub fn checker(&self, program: Option<&str>, rules: &str) -> Result<Checker> {
        let tested =
            program.map_or_else(|| own_program(rules), |line| Ok(Program::parse(line)?))?;
        let has_record_file = rule_set(rules).is_ok_and(|known| known.dialect().has_record_file());
        Ok(Checker::new(tested.with_time_limit(self.timeout).interrupted_by(interruption()?))
            .forgiving_crlf(program.is_some())
            .forgiving_trailing_space(self.ignore_trailing_space)
            .providing_record_file(program.is_some() && has_record_file))
    }
}

/// Which generated games to play.
#[derive(Debug, clap::Args)]
pub struct Series {
    /// The rule set
    #[arg(long, value_name = "NAME", value_parser = rule_set)]
    pub rules: RuleSet,
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=100_000))]
    pub games: u32,
}

impl Series {
    pub fn progress_bar(&self) -> Result<ProgressBar> {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
        Ok(ProgressBar::new(self.games.into()).with_style(style))
    }
}

pub fn reference(rules: &str) -> Result<Checker> {
    own_program(rules).map(Checker::new)
}

fn own_program(rules: &str) -> Result<Program> {
    Ok(Program::new(env::current_exe()?, ["pvz", "--rules", rule_set(rules)?.name()]))
}

fn rule_set(name: &str) -> Result<RuleSet> {
    pvz_cli::rule_set(name)
        .map_err(|known| anyhow!("{name:?} is not a rule set for --rules; {known}"))
}

fn parse_seconds(text: &str) -> Result<Duration> {
    let seconds = text.parse().ok().filter(|seconds: &f64| (0.01..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| anyhow!("the limit is 0.01 to 3600 seconds"))
}

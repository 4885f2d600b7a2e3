//! The programs that chores run: this project's, and someone else's.

use std::{
    env,
    ffi::{OsStr, OsString},
    process::ExitCode,
    time::Duration,
};

use anyhow::{Result, anyhow, ensure};
use pvz_check::{Checker, Program, interruption};
use pvz_commands::RuleSet;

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
    /// A checker for this project's own program, which is forgiven no CRLF.
    pub fn own_checker(&self, rules: &str) -> Result<Checker> {
        let program =
            own_program(rules)?.with_time_limit(self.timeout).interrupted_by(interruption()?);
        Ok(Checker::new(program).forgiving_trailing_space(self.ignore_trailing_space))
    }
}

/// A call of `pvz check`, which is what judges other people's programs.
#[must_use]
pub struct Check(Vec<OsString>);

impl Check {
    pub fn new(program: &str, leniency: &Leniency) -> Self {
        let mut words = vec!["pvz".into(), "check".into()];
        words.extend(leniency.ignore_trailing_space.then(|| "--ignore-trailing-space".into()));
        Self(words)
            .with("program", program)
            .with("timeout", leniency.timeout.as_secs_f64().to_string())
    }

    pub fn with(mut self, flag: &str, value: impl AsRef<OsStr>) -> Self {
        self.0.push([format!("--{flag}=").as_ref(), value.as_ref()].into_iter().collect());
        self
    }

    /// Says whether all passed.
    pub fn run(self) -> Result<bool> {
        let status = pvz_cli::run(self.0);
        ensure!(status != ExitCode::from(2), "the check could not be made");
        Ok(status == ExitCode::SUCCESS)
    }
}

/// Which generated games to play.
#[derive(Debug, clap::Args)]
pub struct Games {
    /// The rule set
    #[arg(long, value_name = "NAME", value_parser = rule_set)]
    pub rules: RuleSet,
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=100_000))]
    pub games: u32,
}

pub fn own_program(rules: &str) -> Result<Program> {
    Ok(Program::new(env::current_exe()?, ["pvz", "--rules", rule_set(rules)?.name()]))
}

pub fn rule_set(name: &str) -> Result<RuleSet> {
    pvz_cli::rule_set(name)
        .map_err(|known| anyhow!("{name:?} is not a rule set for --rules; {known}"))
}

fn parse_seconds(text: &str) -> Result<Duration> {
    let seconds = text.parse().ok().filter(|seconds: &f64| (0.01..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| anyhow!("the limit is 0.01 to 3600 seconds"))
}

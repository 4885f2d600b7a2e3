//! The program that chores run, which is always the code at hand.

use std::env;

use anyhow::{Result, anyhow};
use pvz_check::{Checker, Program, interruption};
use pvz_commands::RuleSet;

pub fn own_checker(rules: &str) -> Result<Checker> {
    let program = Program::new(env::current_exe()?, ["pvz", "--rules", rule_set(rules)?.name()]);
    Ok(Checker::new(program.interrupted_by(interruption()?)))
}

pub fn rule_set(name: &str) -> Result<RuleSet> {
    pvz_cli::rule_set(name)
        .map_err(|known| anyhow!("{name:?} is not a rule set for --rules; {known}"))
}

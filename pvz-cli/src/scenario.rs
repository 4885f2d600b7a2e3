//! Finding the scenario that the player names.

use std::path::Path;

use pvz_commands::{Date, MAX_SCENARIO_FILE_BYTES, RuleSet};

use crate::{disk::files, failure::Failure, launch};

/// The day whose puzzle `name` stands for, if it does.
pub fn day(name: &str) -> Option<Date> {
    name.eq_ignore_ascii_case("today").then(|| launch::now().date())
}

pub fn puzzle(host: &RuleSet, day: Date) -> Result<RuleSet, Failure> {
    let lacking = || Failure::usage(format!("the rule set {} has no daily puzzle", host.name()));
    host.daily_puzzle(day).ok_or_else(lacking)
}

/// The built-in scenario `name` of `host`, or else the one in that file.
pub fn open(host: &RuleSet, name: &str) -> Result<RuleSet, Failure> {
    if let Some(day) = day(name) {
        return puzzle(host, day);
    }
    let is_path = name.contains(['.', '/', '\\']) || Path::new(name).is_file();
    match host.built_in(name) {
        Err(_) if is_path => read(host, name),
        built_in => Ok(built_in?),
    }
}

fn read(host: &RuleSet, file: &str) -> Result<RuleSet, Failure> {
    let unreadable =
        |why: &dyn std::fmt::Display| Failure::Other(format!("Cannot read {file}: {why}"));
    let bytes = files::read(Path::new(file), MAX_SCENARIO_FILE_BYTES)
        .map_err(|error| unreadable(&error))?;
    Ok(host.read_scenario(file, &bytes.ok_or_else(|| unreadable(&"there is no such file"))?)?)
}

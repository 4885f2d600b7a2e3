//! Finding the scenario that the player names.

use std::path::Path;

use pvz_commands::{MAX_SCENARIO_FILE_BYTES, RuleSet};

use crate::{disk::files, failure::Failure};

/// The built-in scenario `name` of `host`, or else the one in that file.
pub fn open(host: &RuleSet, name: &str) -> Result<RuleSet, Failure> {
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

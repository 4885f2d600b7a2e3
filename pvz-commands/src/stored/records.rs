use pvz_core::{Level, Rules};

use super::fault::Fault;

/// The contents of a file of records.
pub(crate) trait Records {
    fn get(&self, rules: &Rules, level: Level) -> u32;
    fn set(&mut self, rules: &Rules, level: Level, score: u32);
    fn to_text(&self) -> Result<String, Fault>;
}

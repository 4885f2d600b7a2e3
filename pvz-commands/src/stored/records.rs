use pvz_core::{Level, Rules};

/// The contents of a file of records.
pub(crate) trait Records {
    fn get(&self, rules: &Rules, level: Level) -> u32;
}

use std::collections::BTreeMap;

use pvz_core::{Level, Rules};
use serde::{Deserialize, Serialize};

use super::{fault::Fault, file_kind::FileKind, records::Records};
use crate::text::quoted;

const KIND: FileKind = FileKind::Records;
const VERSION: u64 = 1;

/// `records.json`. Rule sets that this program lacks keep their records.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SharedRecords {
    format: String,
    version: u64,
    records: BTreeMap<String, BTreeMap<String, u32>>,
}

impl SharedRecords {
    pub fn parse(text: Option<&str>) -> Result<Self, Fault> {
        let mut clean =
            Self { format: KIND.format().to_owned(), version: VERSION, records: BTreeMap::new() };
        let Some(text) = text.filter(|text| !text.trim().is_empty()) else { return Ok(clean) };
        KIND.check(text, VERSION)?;
        for (rules, scores) in serde_json::from_str::<Self>(text)?.records {
            for (level, score) in scores {
                let damaged = |_| Fault::Damaged(format!("{} is not a level", quoted(&level)));
                let level: Level = level.parse().map_err(damaged)?;
                let scores = clean.records.entry(rules.trim().to_lowercase()).or_default();
                let record = scores.entry(level.to_string()).or_default();
                *record = score.max(*record);
            }
        }
        Ok(clean)
    }
}

impl Records for SharedRecords {
    fn get(&self, rules: &Rules, level: Level) -> u32 {
        let scores = self.records.get(&key(rules));
        scores.and_then(|scores| scores.get(level.name())).copied().unwrap_or(0)
    }

    fn set(&mut self, rules: &Rules, level: Level, score: u32) {
        self.records.entry(key(rules)).or_default().insert(level.to_string(), score);
    }

    fn to_text(&self) -> Result<String, Fault> {
        Ok(serde_json::to_string_pretty(self)? + "\n")
    }
}

/// Scores under different revisions cannot be compared, so each has its own records.
fn key(rules: &Rules) -> String {
    match (rules.name().to_lowercase(), rules.revision()) {
        (name, 1) => name,
        (name, revision) => format!("{name}@{revision}"),
    }
}

use std::collections::BTreeMap;

use pvz_core::{Level, Rules};
use serde::{Deserialize, Serialize};

use super::part::{Bests, MAX_BYTES};
use crate::stored::{Fault, FileKind, reading::text_within, records::Records};
use crate::{Document, text::quoted};

const KIND: FileKind = FileKind::Records;
const VERSION: u64 = 1;

/// `records.json`. Rule sets that this program lacks keep their records.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SharedRecords {
    format: String,
    version: u64,
    records: BTreeMap<String, BTreeMap<String, u32>>,
}

impl SharedRecords {
    fn new() -> Self {
        Self { format: KIND.format().to_owned(), version: VERSION, records: BTreeMap::new() }
    }

    pub fn of_one(rules: &Rules, level: Level, score: u32) -> Self {
        let mut one = Self::new();
        one.better(&key(rules), level.name(), score);
        one
    }

    fn score(&self, rules: &str, level: &str) -> u32 {
        self.records.get(rules).and_then(|scores| scores.get(level)).copied().unwrap_or(0)
    }

    /// Enters `score` if it beats the record, and says whether it did.
    fn better(&mut self, rules: &str, level: &str, score: u32) -> bool {
        let is_better = score > self.score(rules, level);
        if is_better {
            self.records.entry(rules.to_owned()).or_default().insert(level.to_owned(), score);
        }
        is_better
    }
}

impl Records for SharedRecords {
    fn get(&self, rules: &Rules, level: Level) -> u32 {
        self.score(&key(rules), level.name())
    }
}

impl Bests for SharedRecords {
    const FILE: Document<'static> = Document::Records;
    const PENDING: Document<'static> = Document::PendingRecords;

    fn parse(bytes: &[u8]) -> Result<Self, Fault> {
        let (text, mut clean) = (text_within(bytes, MAX_BYTES)?, Self::new());
        if text.trim().is_empty() {
            return Ok(clean);
        }
        KIND.check(&text, VERSION)?;
        for (rules, scores) in serde_json::from_str::<Self>(&text)?.records {
            for (level, score) in scores {
                let damaged = |_| Fault::Damaged(format!("{} is not a level", quoted(&level)));
                let level: Level = level.parse().map_err(damaged)?;
                clean.better(&rules.trim().to_lowercase(), level.name(), score);
            }
        }
        Ok(clean)
    }

    fn absorb(&mut self, other: &Self) -> usize {
        let all = other.records.iter().flat_map(|(rules, it)| it.iter().map(move |it| (rules, it)));
        all.filter(|(rules, (level, score))| self.better(rules, level, **score)).count()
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

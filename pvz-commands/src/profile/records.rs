//! `records.json`: the best score for each rule set and level.

use std::{collections::BTreeMap, fmt};

use pvz_core::{Level, Rules};
use serde::{Deserialize, Serialize};

use super::part::Part;
use crate::{
    Document, RuleSet,
    rule_set::RecordBook,
    stored::{Fault, FileKind},
    text::quoted,
};

type Scores = BTreeMap<String, BTreeMap<String, u32>>;

/// Rule sets that this program lacks keep their records.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Records(Scores);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RecordsFile {
    format: String,
    version: u64,
    records: Scores,
}

/// The records under one revision of a rule set. It displays as "standard: EASY 30, HARD 0, INSANE 0".
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RecordRow {
    /// The rule set's name.
    pub rules: &'static str,
    /// Its revision.
    pub revision: u32,
    /// That name, with the revision if it is not the latest.
    pub title: String,
    /// The record at each level, or 0.
    pub scores: Vec<(Level, u32)>,
    /// Whether any finished game would have set a record, and none has.
    pub(super) is_unplayed: bool,
}

impl fmt::Display for RecordRow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scores = Vec::from_iter(self.scores.iter().map(|(level, it)| format!("{level} {it}")));
        write!(f, "{}: {}", self.title, scores.join(", "))
    }
}

impl Records {
    pub fn of_one(rules: &Rules, level: Level, score: u32) -> Self {
        let mut one = Self::default();
        one.better(&key(rules.name(), rules.revision()), level.name(), score);
        one
    }

    pub fn get(&self, rules: &Rules, level: Level) -> u32 {
        self.score(&key(rules.name(), rules.revision()), level.name())
    }

    pub fn rows(&self, rule_sets: &[RuleSet]) -> Vec<RecordRow> {
        let row = |(age, known): (usize, RuleSet)| {
            let (rules, revision) = (known.name(), known.rules().revision());
            let scores =
                Vec::from_iter(Level::ALL.iter().map(|at| (*at, self.get(known.rules(), *at))));
            let is_empty = scores.iter().all(|(_, score)| *score == 0);
            let title = title(rules, revision, age == 0);
            let is_unplayed = is_empty && known.dialect().ranks_losses;
            (age == 0 || !is_empty).then_some(RecordRow {
                rules,
                revision,
                title,
                scores,
                is_unplayed,
            })
        };
        let kept =
            rule_sets.iter().filter(|it| it.dialect().record_book == Some(RecordBook::Profile));
        kept.flat_map(|known| known.revisions().enumerate()).filter_map(row).collect()
    }

    fn score(&self, rules: &str, level: &str) -> u32 {
        self.0.get(rules).and_then(|scores| scores.get(level)).copied().unwrap_or(0)
    }

    /// Enters `score` if it beats the record, and says whether it did.
    fn better(&mut self, rules: &str, level: &str, score: u32) -> bool {
        let is_better = score > self.score(rules, level);
        if is_better {
            self.0.entry(rules.to_owned()).or_default().insert(level.to_owned(), score);
        }
        is_better
    }
}

impl Part for Records {
    const KIND: FileKind = FileKind::Records;
    const VERSION: u64 = 1;
    const FILE: Document<'static> = Document::Records;
    const PENDING: Document<'static> = Document::PendingRecords;
    const NOUN: &'static str = "the records";

    fn from_json(text: &str) -> Result<Self, Fault> {
        let mut clean = Self::default();
        for (rules, scores) in serde_json::from_str::<RecordsFile>(text)?.records {
            for (level, score) in scores {
                clean.better(&rules.trim().to_lowercase(), read_level(&level)?.name(), score);
            }
        }
        Ok(clean)
    }

    fn merge(&mut self, other: &Self) -> usize {
        let all = other.0.iter().flat_map(|(rules, it)| it.iter().map(move |it| (rules, it)));
        all.filter(|(rules, (level, score))| self.better(rules, level, **score)).count()
    }

    fn to_text(&self) -> Result<String, Fault> {
        let (format, records) = (Self::KIND.format().to_owned(), self.0.clone());
        Ok(serde_json::to_string_pretty(&RecordsFile { format, version: Self::VERSION, records })?
            + "\n")
    }
}

/// Scores under different revisions cannot be compared, so each has its own records.
pub(super) fn key(rules: &str, revision: u32) -> String {
    match (rules.to_lowercase(), revision) {
        (name, 1) => name,
        (name, revision) => format!("{name}@{revision}"),
    }
}

/// A rule set's name, with its revision unless that is the latest.
pub(super) fn title(rules: &str, revision: u32, is_latest: bool) -> String {
    if is_latest { rules.to_owned() } else { format!("{rules} (revision {revision})") }
}

pub(super) fn read_level(word: &str) -> Result<Level, Fault> {
    word.parse().map_err(|_| Fault::Damaged(format!("{} is not a level", quoted(word))))
}

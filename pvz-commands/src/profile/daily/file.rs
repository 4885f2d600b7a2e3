//! `daily.json`.

use pvz_core::Outcome;
use serde::{Deserialize, Serialize};

use super::{DailyResult, DailyResults};
use crate::{
    Assistance, Date, Document, printable,
    profile::part::{Bests, MAX_BYTES},
    stored::{fault::Fault, file_kind::FileKind, reading::text_within},
    text::quoted,
};

const KIND: FileKind = FileKind::Daily;
const VERSION: u64 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DailyFile {
    #[serde(rename = "format")]
    _format: String,
    #[serde(rename = "version")]
    _version: u64,
    results: Vec<Row>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    date: String,
    game: String,
    level: String,
    won: Option<bool>,
    score: u32,
    cycle: u32,
    assisted_by: Option<Assistance>,
    attempts: u32,
    finished: bool,
}

impl Row {
    fn of(result: &DailyResult) -> Self {
        Self {
            date: result.date.to_string(),
            game: result.game.clone(),
            level: result.level.to_string(),
            won: result.outcome.map(|outcome| outcome == Outcome::PlayerWins),
            score: result.score,
            cycle: result.cycle,
            assisted_by: result.assistance,
            attempts: result.attempts,
            finished: result.is_finished,
        }
    }

    fn read(&self) -> Result<DailyResult, Fault> {
        let is_not =
            |text: &str, what: &str| Fault::Damaged(format!("{} is not {what}", quoted(text)));
        let outcome = |won| if won { Outcome::PlayerWins } else { Outcome::ZombiesWin };
        Ok(DailyResult {
            date: Date::parse(&self.date)
                .ok_or_else(|| is_not(&self.date, "a date, as YYYY-MM-DD"))?,
            game: printable(self.game.trim()).to_lowercase(),
            level: self.level.parse().map_err(|_| is_not(&self.level, "a level"))?,
            outcome: self.won.map(outcome),
            score: self.score,
            assistance: self.assisted_by,
            attempts: self.attempts.max(1),
            cycle: self.cycle,
            is_finished: self.finished || self.won.is_some(),
        })
    }
}

impl Bests for DailyResults {
    const FILE: Document<'static> = Document::Daily;
    const PENDING: Document<'static> = Document::PendingDaily;

    fn parse(bytes: &[u8]) -> Result<Self, Fault> {
        let (text, mut results) = (text_within(bytes, MAX_BYTES)?, Self::default());
        if !text.trim().is_empty() {
            KIND.check(&text, VERSION)?;
            for row in serde_json::from_str::<DailyFile>(&text)?.results {
                results.absorb(&Self::of_one(row.read()?));
            }
        }
        Ok(results)
    }

    fn absorb(&mut self, other: &Self) -> usize {
        let mut changed = 0;
        for (key, result) in &other.0 {
            let merged = self.0.get(key).map_or_else(|| result.clone(), |own| own.merged(result));
            changed += usize::from(self.0.insert(key.clone(), merged.clone()) != Some(merged));
        }
        changed
    }

    /// A line for each result, so that many years of them stay within the limit.
    fn to_text(&self) -> Result<String, Fault> {
        let rows = self.0.values().map(|result| serde_json::to_string(&Row::of(result)));
        let (format, rows) = (KIND.format(), rows.collect::<Result<Vec<_>, _>>()?.join(",\n"));
        Ok(format!("{{\"format\":\"{format}\",\"version\":{VERSION},\"results\":[\n{rows}\n]}}\n"))
    }
}

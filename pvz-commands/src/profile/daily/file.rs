//! `daily.json`.

use pvz_core::Outcome;
use serde::{Deserialize, Serialize};

use super::{DailyResult, DailyResults};
use crate::{
    Assistance, Date, Document,
    identity::GameId,
    printable,
    profile::{
        part::{Part, rows_text},
        records::read_level,
    },
    stored::{Fault, FileKind},
};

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
    date: Date,
    game: String,
    level: String,
    won: Option<bool>,
    score: u32,
    cycle: u32,
    assisted_by: Option<Assistance>,
    attempts: u32,
    finished: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    id: Option<GameId>,
}

impl Row {
    fn of(result: &DailyResult) -> Self {
        Self {
            date: result.date,
            game: result.game.clone(),
            level: result.level.to_string(),
            won: result.outcome.map(|outcome| outcome == Outcome::PlayerWins),
            score: result.score,
            cycle: result.cycle,
            assisted_by: result.assistance,
            attempts: result.attempts,
            finished: result.is_finished,
            id: Some(result.id).filter(|id| *id != usual_id(result)),
        }
    }

    fn read(&self) -> Result<DailyResult, Fault> {
        let outcome = |won| if won { Outcome::PlayerWins } else { Outcome::ZombiesWin };
        let result = DailyResult {
            date: self.date,
            game: printable(self.game.trim()).to_lowercase(),
            level: read_level(&self.level)?,
            outcome: self.won.map(outcome),
            score: self.score,
            assistance: self.assisted_by,
            attempts: self.attempts.max(1),
            cycle: self.cycle,
            is_finished: self.finished || self.won.is_some(),
            id: GameId::default(),
        };
        let id = self.id.filter(|_| !result.is_puzzle()).unwrap_or_else(|| usual_id(&result));
        Ok(DailyResult { id, ..result })
    }
}

/// The identity of a row that has none: a puzzle's, or that of a game which was stored without one.
fn usual_id(result: &DailyResult) -> GameId {
    if result.is_puzzle() {
        GameId::default()
    } else {
        GameId::of_start(&result.game, result.level.name(), result.date.seed(), None)
    }
}

impl Part for DailyResults {
    const KIND: FileKind = FileKind::Daily;
    /// Version 2 adds `id`.
    const VERSION: u64 = 2;
    const FILE: Document<'static> = Document::Daily;
    const PENDING: Document<'static> = Document::PendingDaily;
    const NOUN: &'static str = "the daily results";

    fn from_json(text: &str) -> Result<Self, Fault> {
        let mut results = Self::default();
        for row in serde_json::from_str::<DailyFile>(text)?.results {
            results.add(&row.read()?);
        }
        Ok(results)
    }

    fn merge(&mut self, other: &Self) -> usize {
        other.0.values().filter(|result| self.add(result)).count()
    }

    fn to_text(&self) -> Result<String, Fault> {
        rows_text::<Self>("results", self.0.values().map(Row::of))
    }
}

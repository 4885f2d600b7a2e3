//! `runs.json`: the latest runs, and the highest rank that has been won with each kit.

mod grid;
mod run;

use std::collections::BTreeSet;

use grid::HighestRanks;
pub use grid::RankGrid;
pub use run::PastRun;
use serde::Deserialize;

use super::part::{Part, rows};
use crate::{
    Document, RuleSet, Time,
    playthrough::Playthrough,
    stored::{Fault, FileKind},
};

const MOST_RUNS: usize = 50;

/// The last 50 runs, and the highest ranks, which outlast the runs that won them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Runs {
    highest: HighestRanks,
    latest_first: Vec<PastRun>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RunsFile {
    #[serde(rename = "format")]
    _format: String,
    #[serde(rename = "version")]
    _version: u64,
    ranks: HighestRanks,
    runs: Vec<PastRun>,
}

impl Runs {
    /// What a game that has ended adds. That is nothing unless its rules sum it up as a run.
    pub(crate) fn of_one(playthrough: &Playthrough, played: Option<Time>) -> Self {
        let Some(run) = PastRun::of(playthrough, played) else { return Self::default() };
        let has_ranks = playthrough.rule_set.rules().ranks().is_some();
        let mut highest = HighestRanks::default();
        if has_ranks && run.is_won && run.assistance.is_none() {
            highest.enter(&run);
        }
        Self { highest, latest_first: vec![run] }
    }

    /// The runs, the latest first.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &PastRun> {
        self.latest_first.iter()
    }

    /// A grid for each of `rule_sets` that has ranks. An earlier revision has one only if it has a win.
    pub fn grids(&self, rule_sets: &[RuleSet]) -> Vec<RankGrid> {
        self.highest.grids(rule_sets)
    }

    /// The grids in words. One with no win is left out, unless it is `in_play` or a run of it is listed.
    pub(super) fn lines(&self, rule_sets: &[RuleSet], in_play: &str) -> Vec<String> {
        let is_played = |grid: &&RankGrid| {
            let is_listed = self.iter().any(|run| run.rules.eq_ignore_ascii_case(grid.rules));
            grid.rules == in_play || is_listed || grid.has_a_win()
        };
        self.grids(rule_sets).iter().filter(is_played).flat_map(RankGrid::lines).collect()
    }
}

fn latest(mut runs: Vec<PastRun>) -> Vec<PastRun> {
    let mut endings = BTreeSet::new();
    runs.sort_by(|one, other| other.cmp(one));
    runs.into_iter().filter(|run| endings.insert(run.ending())).take(MOST_RUNS).collect()
}

impl Part for Runs {
    const KIND: FileKind = FileKind::Runs;
    const VERSION: u64 = 1;
    const FILE: Document<'static> = Document::Runs;
    const PENDING: Document<'static> = Document::PendingRuns;
    const NOUN: &'static str = "the past runs";

    fn from_json(text: &str) -> Result<Self, Fault> {
        let RunsFile { ranks, runs, .. } = serde_json::from_str(text)?;
        let runs = runs.into_iter().map(PastRun::tidied).collect();
        Ok(Self { highest: ranks.tidied()?, latest_first: latest(runs) })
    }

    fn merge(&mut self, other: &Self) -> usize {
        let merged = latest([&self.latest_first[..], &other.latest_first].concat());
        let new = merged.iter().filter(|run| !self.latest_first.contains(run)).count();
        self.latest_first = merged;
        // Each higher rank stands for a run too, which may be among the new ones.
        new.max(self.highest.merge(&other.highest))
    }

    fn to_text(&self) -> Result<String, Fault> {
        let (format, version) = (Self::KIND.format(), Self::VERSION);
        let (ranks, runs) = (serde_json::to_string(&self.highest)?, rows(self.iter())?);
        let head = format!("\"format\":\"{format}\",\"version\":{version}");
        Ok(format!("{{{head},\n\"ranks\":{ranks},\n\"runs\":{runs}}}\n"))
    }
}

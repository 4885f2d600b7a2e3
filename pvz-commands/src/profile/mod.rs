//! All that a player has, as one value with one merge.
//!
//! Storing a result, importing, taking in a pending file and meeting another tab's work are all
//! that merge. Its order does not matter, doing it twice changes nothing, and it makes no result worse.

mod daily;
mod games;
mod part;
mod past;
mod progress;
mod records;
mod report;
mod runs;
mod standing;
mod storing;
pub mod transfer;

use std::collections::HashSet;

pub(crate) use daily::PUZZLE;
pub use daily::{DailyAttempt, DailyResult, DailyResults};
use games::Games;
pub use games::Unfinished;
use part::Part;
pub(crate) use past::Past;
use past::PastGame;
pub use progress::{Medal, Progress};
use pvz_core::{Level, Rules};
pub use records::RecordRow;
pub(crate) use records::Records;
pub use report::Report;
pub use runs::{PastRun, RankGrid, Runs};
pub(crate) use standing::Standing;

use crate::{CommandError, Date, RuleSet, Session, Time, stored::SaveFile};

/// A player's stars, records, daily results, past runs, games and scenarios.
///
/// ```
/// use pvz_commands::{Controller, MemoryStorage, Profile, RuleSet};
///
/// let (phone, laptop) = (MemoryStorage::default(), MemoryStorage::default());
/// let game = Controller::new(RuleSet::standard(), pvz_core::Level::Easy, 25);
/// game.with_storage(phone.clone()).run("add sunflower 0 0");
///
/// assert_eq!(Profile::read(&phone).store(&laptop).to_string(), "1 unfinished game");
/// assert_eq!(Profile::read(&laptop), Profile::read(&phone));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Profile {
    /// The best result in each built-in scenario.
    pub progress: Progress,
    /// The results of daily runs and puzzles.
    pub daily: DailyResults,
    /// The latest runs, and the highest ranks that have been won.
    pub runs: Runs,
    /// What could not be read. It is left as it is, and hides nothing else.
    pub damage: Vec<Damage>,
    pub(crate) records: Records,
    pub(crate) past: Past,
    pub(crate) last_game: Option<SaveFile>,
    games: Games,
    /// With plain line ends, the oldest first.
    scenarios: Vec<String>,
}

/// A part of a profile that could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Damage {
    /// Its file's usual name, or its [name](crate::Item::name) in a collection.
    pub name: String,
    /// What is wrong with it.
    pub error: CommandError,
}

impl Profile {
    /// A profile that holds only the session's game, as an unfinished one.
    pub fn of_game(session: &Session) -> Self {
        let save = SaveFile::of(&session.current, session.host.now());
        Self { games: Games::of([Unfinished::new(save)], &Past::default()), ..Self::default() }
    }

    /// A profile that holds only this scenario.
    pub fn of_scenario(text: &str) -> Self {
        Self { scenarios: vec![text.replace("\r\n", "\n")], ..Self::default() }
    }

    /// Takes in all that `other` has.
    pub fn merge(&mut self, other: &Self) {
        self.progress.merge(&other.progress);
        self.records.merge(&other.records);
        self.daily.merge(&other.daily);
        self.runs.merge(&other.runs);
        self.past.merge(&other.past);
        self.games = Games::of(self.games().iter().chain(other.games()).cloned(), &self.past);
        let last_games = self.last_game.iter().chain(&other.last_game);
        self.last_game = last_games.max_by_key(|save| (save.played, *save)).cloned();
        let mut known: HashSet<&String> = self.scenarios.iter().collect();
        let new = Vec::from_iter(other.scenarios.iter().filter(|it| known.insert(it)).cloned());
        self.scenarios.extend(new);
    }

    /// The unfinished games, the last to be played first.
    pub fn games(&self) -> &[Unfinished] {
        self.games.latest_first()
    }

    /// The player's own unfinished games under `rule_set` with `seed`, the last to be played first.
    /// In a built-in scenario the seed makes no difference.
    pub fn under_way(
        &self,
        rule_set: &RuleSet,
        seed: i64,
    ) -> impl Iterator<Item = &Unfinished> + use<'_> {
        let (seed, rules) =
            (rule_set.listing().is_none().then_some(seed), rule_set.rules().clone());
        self.games().iter().filter(move |game| game.is_own_game_of(&rules, seed))
    }

    /// When a game last ended.
    pub fn last_ending(&self) -> Option<Time> {
        self.past.iter().filter(|game| game.has_ended).filter_map(|game| game.played).max()
    }

    /// When one of the built-in scenarios with these ids was last won.
    pub fn last_win(&self, ids: &[&str]) -> Option<Time> {
        let is_among = |game: &&PastGame| game.won.as_deref().is_some_and(|id| ids.contains(&id));
        self.past.iter().filter(is_among).filter_map(|game| game.played).max()
    }

    /// The best score under `rules` at `level`, or 0.
    pub fn record(&self, rules: &Rules, level: Level) -> u32 {
        self.records.get(rules, level)
    }

    /// The records of each of `rule_sets` that keeps some here. An earlier revision has a row only
    /// if it has a record.
    pub fn record_rows(&self, rule_sets: &[RuleSet]) -> Vec<RecordRow> {
        self.records.rows(rule_sets)
    }

    /// The records, the highest ranks and the daily results, in words. `in_play` is listed even if it
    /// has no record.
    pub fn lines(&self, rule_sets: &[RuleSet], in_play: &str, today: Option<Date>) -> Vec<String> {
        let rows = self.record_rows(rule_sets).into_iter();
        let shown = rows.filter(|row| !row.is_unplayed || row.rules == in_play);
        let daily = today.map_or(Vec::new(), |today| self.daily.lines(today));
        let ranks = self.runs.lines(rule_sets, in_play);
        shown.map(|row| row.to_string()).chain(ranks).chain(daily).collect()
    }

    /// What it holds, counted.
    pub fn contents(&self) -> Report {
        Report {
            results: Progress::default().merge(&self.progress),
            records: Records::default().merge(&self.records),
            daily_results: self.daily.iter().count(),
            runs: Runs::default().merge(&self.runs),
            games: self.games().len(),
            finished_games: self.last_game.iter().len(),
            scenarios: self.scenarios.len(),
            failures: self.damage.iter().map(|it| it.error.clone()).collect(),
        }
    }
}

/// Profiles are equal if they hold the same, wherever and in whatever order it is stored.
impl PartialEq for Profile {
    fn eq(&self, other: &Self) -> bool {
        let scenarios = |it| HashSet::<&String>::from_iter(it);
        (&self.progress, &self.records, &self.daily, &self.runs)
            == (&other.progress, &other.records, &other.daily, &other.runs)
            && (&self.past, &self.games, &self.last_game)
                == (&other.past, &other.games, &other.last_game)
            && scenarios(&self.scenarios) == scenarios(&other.scenarios)
    }
}

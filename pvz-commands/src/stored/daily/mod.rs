//! The results of daily runs.

mod file;

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt, iter,
};

use pvz_core::{Level, Outcome};

use crate::{Assistance, Date, count};

/// How many results [`DailyResults::lines`] lists.
const LISTED: usize = 7;

/// A result for each date and each game that was played on it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DailyResults(BTreeMap<(Date, String), DailyResult>);

/// The first attempt at a daily run, as it stood when it ended or when another began. It displays as
/// "HARD, won, score 340".
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DailyResult {
    /// The day whose run it is.
    pub date: Date,
    /// What was played: the name of a rule set.
    pub game: String,
    /// The level.
    pub level: Level,
    /// Who won, if it was played to its end.
    pub outcome: Option<Outcome>,
    /// The score.
    pub score: u32,
    /// The first help that it had.
    pub assistance: Option<Assistance>,
    /// How many attempts have been begun, this one included.
    pub attempts: u32,
    /// The furthest that it came.
    pub(crate) cycle: u32,
    /// Whether any of the attempts was played to its end.
    pub(crate) is_finished: bool,
}

impl DailyResult {
    /// Whether the first attempt can still go on.
    pub(crate) fn is_open(&self) -> bool {
        self.outcome.is_none() && self.attempts == 1
    }

    /// An ending is never replaced, not even by a better one.
    fn merged(&self, other: &Self) -> Self {
        let first = if self.outcome.is_some() {
            self.clone()
        } else {
            let is_further = other.outcome.is_some() || other.cycle > self.cycle;
            let assistance = self.assistance.or(other.assistance);
            Self { assistance, ..if is_further { other } else { self }.clone() }
        };
        Self {
            attempts: self.attempts.max(other.attempts),
            is_finished: self.is_finished || other.is_finished,
            ..first
        }
    }
}

impl fmt::Display for DailyResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let outcome = match self.outcome {
            Some(Outcome::PlayerWins) => "won",
            Some(_) => "lost",
            None if self.is_open() => "unfinished",
            None => "given up",
        };
        write!(f, "{}, {outcome}, score {}", self.level, self.score)?;
        self.assistance.map_or(Ok(()), |help| write!(f, ", with {help}"))
    }
}

impl DailyResults {
    /// The result in `game` on `date`, once a move has been made in it.
    pub fn of(&self, date: Date, game: &str) -> Option<&DailyResult> {
        self.0.get(&(date, game.to_lowercase()))
    }

    /// Every result, the latest first.
    pub fn iter(&self) -> impl Iterator<Item = &DailyResult> {
        self.0.values().rev()
    }

    /// The days in a row on which a daily run was played to its end, up to `today`, or up to
    /// yesterday while today has none.
    pub fn streak(&self, today: Date) -> usize {
        let days = self.finished_days();
        let last = if days.contains(&today) { Some(today) } else { today.previous() };
        iter::successors(last, |day| day.previous()).take_while(|day| days.contains(day)).count()
    }

    /// The streak and the latest results, in words. There are none until one has been played.
    pub fn lines(&self, today: Date) -> Vec<String> {
        let line = |it: &DailyResult| {
            let later = if it.attempts > 1 {
                format!(" (first of {})", it.attempts)
            } else {
                String::new()
            };
            format!("  {} {}: {it}{later}", it.date, it.game)
        };
        let (streak, longest) = (count(self.streak(today), "day"), self.longest_streak());
        let head = format!("Daily runs, by date in UTC. Streak: {streak}, longest {longest}.");
        let head = (!self.0.is_empty()).then_some(head);
        head.into_iter().chain(self.iter().take(LISTED).map(line)).collect()
    }

    pub(crate) fn of_one(result: DailyResult) -> Self {
        Self([((result.date, result.game.clone()), result)].into())
    }

    fn longest_streak(&self) -> usize {
        let days = Vec::from_iter(self.finished_days());
        let streaks = days.chunk_by(|day, next| next.previous() == Some(*day));
        streaks.map(<[Date]>::len).max().unwrap_or(0)
    }

    fn finished_days(&self) -> BTreeSet<Date> {
        self.iter().filter(|result| result.is_finished).map(|result| result.date).collect()
    }
}

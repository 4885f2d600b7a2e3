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
/// The game of a daily puzzle's result.
pub(crate) const PUZZLE: &str = "puzzle";

/// A result for each date and each game that was played on it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DailyResults(BTreeMap<(Date, String), DailyResult>);

/// The first attempt at a daily run, as it stood when it ended or when another began. It displays as
/// "HARD, won, score 340". For a daily puzzle it is all the tries up to the first win, and displays as
/// "solved in 2 tries".
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DailyResult {
    /// The day whose run it is.
    pub date: Date,
    /// What was played: the name of a rule set, or "puzzle".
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
    /// Whether it is a puzzle's, and not a run's.
    pub fn is_puzzle(&self) -> bool {
        self.game == PUZZLE
    }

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
        let tries = if self.attempts == 1 { "try" } else { "tries" };
        match (self.is_puzzle(), self.outcome) {
            (true, Some(_)) => write!(f, "solved in {} {tries}", self.attempts)?,
            (true, None) => write!(f, "unsolved after {} {tries}", self.attempts)?,
            (false, _) => write!(f, "{}, {outcome}, score {}", self.level, self.score)?,
        }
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
        streak(&self.finished_days(false), today)
    }

    /// The result in the puzzle of `date`, once it has been tried.
    pub fn of_puzzle(&self, date: Date) -> Option<&DailyResult> {
        self.of(date, PUZZLE)
    }

    /// As [`streak`](Self::streak), for the days whose puzzle was solved.
    pub fn puzzle_streak(&self, today: Date) -> usize {
        streak(&self.finished_days(true), today)
    }

    /// The streaks and the latest results, in words. There are none until one has been played.
    pub fn lines(&self, today: Date) -> Vec<String> {
        let line = |it: &DailyResult| {
            let later = if it.attempts > 1 && !it.is_puzzle() {
                format!(" (first of {})", it.attempts)
            } else {
                String::new()
            };
            format!("  {} {}: {it}{later}", it.date, it.game)
        };
        let mut lines = Vec::new();
        for (of_puzzles, noun) in [(false, "runs"), (true, "puzzles")] {
            let mut results = self.iter().filter(|it| it.is_puzzle() == of_puzzles).peekable();
            let days = self.finished_days(of_puzzles);
            let (streak, longest) = (count(streak(&days, today), "day"), longest_streak(&days));
            let head =
                format!("Daily {noun}, by date in UTC. Streak: {streak}, longest {longest}.");
            lines.extend(results.peek().map(|_| head));
            lines.extend(results.take(LISTED).map(line));
        }
        lines
    }

    pub(crate) fn of_one(result: DailyResult) -> Self {
        Self([((result.date, result.game.clone()), result)].into())
    }

    fn finished_days(&self, of_puzzles: bool) -> BTreeSet<Date> {
        let finished = self.iter().filter(|it| it.is_finished && it.is_puzzle() == of_puzzles);
        finished.map(|result| result.date).collect()
    }
}

fn streak(days: &BTreeSet<Date>, today: Date) -> usize {
    let last = if days.contains(&today) { Some(today) } else { today.previous() };
    iter::successors(last, |day| day.previous()).take_while(|day| days.contains(day)).count()
}

fn longest_streak(days: &BTreeSet<Date>) -> usize {
    let days = Vec::from_iter(days.iter().copied());
    let streaks = days.chunk_by(|day, next| next.previous() == Some(*day));
    streaks.map(<[Date]>::len).max().unwrap_or(0)
}

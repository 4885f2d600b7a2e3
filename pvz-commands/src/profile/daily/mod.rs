//! The results of daily runs.

mod file;

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt, iter,
};

use pvz_core::{Level, Outcome};

use crate::{Assistance, Date, count, identity::GameId};

/// How many results [`DailyResults::lines`] lists.
const LISTED: usize = 7;
/// The game of a daily puzzle's result.
pub(crate) const PUZZLE: &str = "puzzle";

/// A result for each date and each game that was played on it. A run that was begun on two devices
/// before they met has a first attempt from each.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DailyResults(BTreeMap<(Date, String, GameId), DailyResult>);

/// A game as an attempt at a daily run. It displays as sentences that say whether it counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DailyAttempt {
    /// The day whose run it is.
    pub date: Date,
    /// Its number, from 1. Only the first counts.
    pub number: u32,
    /// The [streak](DailyResults::streak) as of that day.
    pub streak: usize,
}

impl fmt::Display for DailyAttempt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Daily run of {} (UTC), ", self.date)?;
        match self.number {
            1 => f.write_str("first attempt: the one that counts."),
            later => write!(f, "attempt {later}. Only the first counts."),
        }
    }
}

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
    /// The first attempt's game. All the tries at a puzzle share the default.
    pub(crate) id: GameId,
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

    /// An ending beats none, and a better ending a worse. Until then, the one that has come further counts.
    fn rank(&self) -> impl Ord + use<> {
        let tries = if self.is_puzzle() { i64::from(self.attempts) } else { 0 };
        let (score, cycle) = (i64::from(self.score), i64::from(self.cycle));
        let is_unassisted = i64::from(self.assistance.is_none());
        let merit = match self.outcome {
            None => [0, tries, cycle, score, 0],
            Some(Outcome::PlayerWins) => [2, score, is_unassisted, -tries, cycle],
            Some(_) => [1, score, is_unassisted, 0, cycle],
        };
        (merit, self.assistance, self.level.name())
    }

    fn merged(&self, other: &Self) -> Self {
        let best = if other.rank() > self.rank() { other } else { self }.clone();
        let is_finished = self.is_finished || other.is_finished;
        let attempts =
            if best.is_puzzle() { best.attempts } else { self.attempts.max(other.attempts) };
        Self { attempts, is_finished, ..best }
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
    /// The result in `game` on `date`, once a move has been made in it. Of several, it is the best.
    pub fn of(&self, date: Date, game: &str) -> Option<&DailyResult> {
        self.first_attempts(date, game).max_by_key(|result| result.rank())
    }

    pub(crate) fn first_attempts(
        &self,
        date: Date,
        game: &str,
    ) -> impl Iterator<Item = &DailyResult> + use<'_> {
        let game = game.to_lowercase();
        let from_here = self.0.range((date, game.clone(), GameId::default())..).map(|(_, it)| it);
        from_here.take_while(move |result| result.date == date && result.game == game)
    }

    /// The number that an attempt at `game` on `date` would have if it began now.
    pub fn next_attempt(&self, date: Date, game: &str) -> u32 {
        self.first_attempts(date, game).map(|it| it.attempts.saturating_add(1)).max().unwrap_or(1)
    }

    /// The days whose puzzle can be begun: `today`, and yesterday if that was tried and not solved.
    pub fn open_puzzles(&self, today: Date) -> Vec<Date> {
        let is_unsolved = |day: &Date| self.of_puzzle(*day).is_some_and(|it| it.outcome.is_none());
        iter::once(today).chain(today.previous().filter(is_unsolved)).collect()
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

    /// Takes in one result, and says whether that changed any.
    pub(crate) fn add(&mut self, result: &DailyResult) -> bool {
        let key = (result.date, result.game.clone(), result.id);
        let merged = self.0.get(&key).map_or_else(|| result.clone(), |own| own.merged(result));
        self.0.insert(key, merged.clone()) != Some(merged)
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

//! Which attempt at a daily run a game is, and keeping the result of the first.

use std::fmt;

use pvz_core::GameStatus;

use super::{Assistance, Session};
use crate::{
    CommandError, DailyResult, DailyResults, Date, Document, StorageError, profile::part::Bests,
    stored::Fault,
};

/// The setting that numbers an attempt, so that its saves and its journal know it too.
pub(super) const ATTEMPT: &str = "daily-attempt";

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

impl Session {
    /// The date, if the frontend has [told](crate::Controller::set_today) it.
    pub fn today(&self) -> Option<Date> {
        self.today
    }

    /// The results of daily runs. A frontend that keeps no files has none.
    ///
    /// # Errors
    ///
    /// If the file cannot be read or is damaged.
    pub fn daily_results(&self) -> Result<DailyResults, CommandError> {
        match DailyResults::read(&*self.storage) {
            Err(Fault::Storage(StorageError::Unavailable)) => Ok(DailyResults::default()),
            read => read.map_err(self.blame("read", Document::Daily)),
        }
    }

    /// The attempt at a daily run that this game is, or will be from its next move. Any game whose
    /// seed is [today](crate::Controller::set_today)'s is one, and stays one after that day.
    pub fn daily(&self) -> Option<DailyAttempt> {
        self.attempt_and_result().map(|(attempt, _)| attempt)
    }

    /// The streak and the latest results, if the frontend has told the date.
    pub(super) fn daily_lines(&self) -> Result<Vec<String>, CommandError> {
        self.today.map_or(Ok(Vec::new()), |today| Ok(self.daily_results()?.lines(today)))
    }

    fn attempt_and_result(&self) -> Option<(DailyAttempt, Option<DailyResult>)> {
        let game = self.game();
        let date = Date::of_seed(game.seed()).filter(|_| self.can_be_daily())?;
        let results = self.known_daily_results();
        let result = results.of(date, self.rule_set.name());
        let numbered = self.attempt_number();
        if self.today != Some(date) && (numbered.is_none() || result.is_none()) {
            return None;
        }
        let number = match (numbered, result) {
            _ if game.outcome().is_some() => numbered?,
            (Some(later @ 2..), _) => later,
            (Some(_), Some(first)) if first.is_open() => 1,
            (_, first) => first.map_or(1, |first| first.attempts.saturating_add(1)),
        };
        Some((DailyAttempt { date, number, streak: results.streak(date) }, result.cloned()))
    }

    /// While the file is damaged, these are the ones that wait to be entered in it.
    pub(super) fn known_daily_results(&self) -> DailyResults {
        DailyResults::read(&*self.storage)
            .or_else(|_| DailyResults::read_file(&*self.storage, Document::PendingDaily))
            .unwrap_or_default()
    }

    fn can_be_daily(&self) -> bool {
        !self.rule_set.dialect().is_course_edition
            && self.game().rules().scenario().is_none()
            && self.storage.keeps_records(Document::Daily)
    }

    pub(super) fn attempt_number(&self) -> Option<u32> {
        self.setting(ATTEMPT)?.parse().ok().filter(|number| *number > 0)
    }

    /// Comes before each move. An attempt begins with a move, so a look at the start costs nothing.
    pub(super) fn begin_daily_attempt(&mut self) {
        let Some((attempt, first)) = self.attempt_and_result() else { return };
        if self.attempt_number() != Some(attempt.number) {
            if self.moves_made() > 0 {
                self.inform(attempt.to_string());
            }
            self.set_setting(ATTEMPT, &attempt.number.to_string());
            if let Err(error) = self.submit_daily() {
                self.warn(&error);
            }
        } else if attempt.number == 1 && first.is_some_and(|it| it.cycle > self.game().cycle()) {
            // This is an earlier save of it, and the player has seen what is to come.
            self.assist(Assistance::Undo);
        }
    }

    /// Comes after each move that takes time, so that an attempt that is given up has a result too.
    pub(super) fn keep_daily_result(&mut self) {
        // A failure has been told as the attempt began.
        if let Err(error) = self.submit_daily()
            && self.game().outcome().is_some()
        {
            self.warn(&error);
        }
    }

    fn submit_daily(&self) -> Result<(), CommandError> {
        let Some((attempt, first)) = self.attempt_and_result() else { return Ok(()) };
        let game = self.game();
        let is_finished = game.outcome().is_some();
        let result = match (attempt.number, first) {
            (1, _) => DailyResult {
                date: attempt.date,
                game: self.rule_set.name().to_lowercase(),
                level: game.level(),
                outcome: game.outcome(),
                score: game.score(),
                assistance: self.assistance,
                attempts: 1,
                cycle: game.cycle(),
                is_finished,
            },
            (attempts, Some(first)) => DailyResult { attempts, is_finished, ..first },
            (_, None) => return Ok(()),
        };
        let submitted = DailyResults::of_one(result).submit(&*self.storage);
        submitted.map(drop).map_err(self.blame("keep the daily result in", Document::Daily))
    }
}

//! Proved puzzles, and counting the tries at the daily one.

use pvz_core::{GameStatus, Level, Outcome};

use super::{Session, daily::ATTEMPT};
use crate::{
    DailyResult, DailyResults, Date, Document, Listing,
    profile::{PUZZLE, part::Bests},
};

impl Session {
    /// The proved puzzle in play, unless a cheat has changed it.
    pub fn puzzle(&self) -> Option<&Listing> {
        self.rule_set.puzzle().filter(|_| !self.timeline.has_cheated())
    }

    /// The result so far in the daily puzzle, if that is in play and has been tried.
    pub fn puzzle_result(&self) -> Option<DailyResult> {
        self.puzzle_day()?.1
    }

    /// The day whose puzzle this is, and its result. One that has been tried counts for a day
    /// longer, so that midnight spoils nothing.
    fn puzzle_day(&self) -> Option<(Date, Option<DailyResult>)> {
        let (date, today) = (Date::of_seed(self.game().seed())?, self.today?);
        let is_its = self.rule_set.listing_of_day(date).is_some_and(|it| Some(it) == self.puzzle());
        if !is_its || !self.storage.keeps_records(Document::Daily) {
            return None;
        }
        let result = self.known_daily_results().of_puzzle(date).cloned();
        let is_late = Some(date) == today.previous() && result.is_some();
        (date == today || is_late).then_some((date, result))
    }

    pub(super) fn is_daily_puzzle_unsolved(&self) -> bool {
        self.puzzle_day().is_some_and(|(_, result)| result.is_none_or(|it| it.outcome.is_none()))
    }

    /// Comes after the end of a turn, and with any help. The first of these begins a try.
    pub(super) fn keep_puzzle_result(&mut self) {
        let Some((date, so_far)) = self.puzzle_day().filter(|_| self.is_daily_puzzle_unsolved())
        else {
            return;
        };
        let next = so_far.map_or(1, |it| it.attempts.saturating_add(1));
        let attempts = self.attempt_number().unwrap_or(next);
        self.set_setting(ATTEMPT, &attempts.to_string());
        let outcome = self.game().outcome().filter(|it| *it == Outcome::PlayerWins);
        let result = DailyResult {
            date,
            game: PUZZLE.to_owned(),
            level: Level::default(),
            outcome,
            score: 0,
            assistance: self.assistance,
            attempts,
            cycle: 0,
            is_finished: outcome.is_some(),
        };
        if let Err(fault) = DailyResults::of_one(result).submit(&*self.storage) {
            let error = self.blame("keep the daily result in", Document::Daily)(fault);
            self.warn(&error);
        }
    }
}

//! What a game stands to earn, given what the profile holds.

use pvz_core::GameStatus;

use super::{DailyAttempt, DailyResult, DailyResults, Part, Profile, Progress, Records};
use crate::{
    Assistance, CommandError, Date, Document, Listing, Session, StorageError,
    host::Host,
    playthrough::Playthrough,
    rule_set::RecordBook,
    stored::{Fault, course_records},
};

#[derive(Clone, Copy)]
pub(crate) struct Standing<'a> {
    pub game: &'a Playthrough,
    pub host: &'a Host,
}

impl<'a> Standing<'a> {
    /// Whether this game's results would go into `book`.
    pub fn counts_for(self, book: Document<'_>) -> bool {
        !self.game.came_by_link && self.host.storage.keeps_records(book)
    }

    /// Whether its rule set has records in the profile, which only a game without help can set.
    pub fn is_ranked(self) -> bool {
        self.game.rule_set.dialect().record_book == Some(RecordBook::Profile)
    }

    /// The built-in scenario whose stars a win would earn.
    pub fn starred(self) -> Option<&'a Listing> {
        let counts = || self.counts_for(Document::Progress) && !self.game.timeline.has_cheated();
        self.game.rule_set.listing().filter(|_| counts())
    }

    /// What help would cost it, if anything.
    pub fn stake(self) -> Option<&'static str> {
        let sets_record = self.is_ranked() && self.counts_for(Document::Records);
        match self.game.assistance {
            None if sets_record => Some("this game sets no record"),
            None if self.starred().is_some() => Some("your stars are marked as assisted"),
            None if self.unsolved_puzzle().is_some() => {
                Some("today's result is marked as assisted")
            }
            _ => None,
        }
    }

    /// While their file is damaged, these are the ones that wait.
    pub fn daily_results(self) -> DailyResults {
        DailyResults::read(&*self.host.storage, &mut Vec::new())
    }

    /// The day whose run it is: the one on which it was opened.
    pub fn day_of_run(self) -> Option<Date> {
        self.game.opened.filter(|_| self.game.is_daily_run() && self.counts_for(Document::Daily))
    }

    /// The number that it has from its next move, as an attempt at the run of `day`.
    pub fn attempt_from_here(self, day: Date, results: &DailyResults) -> u32 {
        let name = self.game.rule_set.name();
        let own = results.first_attempts(day, name).find(|result| result.id == self.game.id);
        match self.game.attempt {
            Some(later @ 2..) => later,
            Some(_) if own.is_none_or(DailyResult::is_open) => 1,
            _ => results.next_attempt(day, name),
        }
    }

    pub fn daily(self) -> Option<DailyAttempt> {
        let (date, results) = (self.day_of_run()?, self.daily_results());
        let number = match self.game.game().outcome() {
            Some(_) => self.game.attempt?,
            None => self.attempt_from_here(date, &results),
        };
        Some(DailyAttempt { date, number, streak: results.streak(date) })
    }

    /// The day whose puzzle it is, and the result so far. One that has been tried can be begun
    /// again on the next day.
    pub fn daily_puzzle(self) -> Option<(Date, Option<DailyResult>)> {
        let (opened, date) = (self.game.opened?, self.game.day_of_seed()?);
        let listing = self.game.rule_set.listing_of_day(date)?;
        if self.game.puzzle() != Some(listing) || !self.counts_for(Document::Daily) {
            return None;
        }
        let result = self.daily_results().of_puzzle(date).cloned();
        (opened == date || result.is_some()).then_some((date, result))
    }

    pub fn unsolved_puzzle(self) -> Option<(Date, Option<DailyResult>)> {
        self.daily_puzzle()
            .filter(|(_, result)| result.as_ref().is_none_or(|it| it.outcome.is_none()))
    }
}

/// What a frontend asks of the profile about the game in play.
impl Session {
    pub(crate) fn standing(&self) -> Standing<'_> {
        Standing { game: &self.current, host: &self.host }
    }

    /// The stars, records, daily results and past runs. A frontend that keeps no files has none.
    pub fn profile(&self) -> Profile {
        Profile::read_results(&*self.host.storage)
    }

    /// The best result in each built-in scenario.
    ///
    /// # Errors
    ///
    /// If the file cannot be read or is damaged.
    pub fn progress(&self) -> Result<Progress, CommandError> {
        match Progress::read_whole(&*self.host.storage) {
            Err(Fault::Storage(StorageError::Unavailable)) => Ok(Progress::default()),
            read => read.map_err(self.host.blame("read", Document::Progress)),
        }
    }

    /// The record for the rule set and level in play, if that rule set keeps records.
    ///
    /// # Errors
    ///
    /// If the records cannot be read or are damaged.
    pub fn record(&self) -> Result<Option<u32>, CommandError> {
        let (storage, level) = (&*self.host.storage, self.game().level());
        let (record, file) = match self.rule_set().dialect().record_book {
            None => return Ok(None),
            Some(RecordBook::Profile) => {
                let records = Records::read_whole(storage);
                (records.map(|it| it.get(self.game().rules(), level)), Document::Records)
            }
            Some(book) => {
                let record = course_records::record(storage, book == RecordBook::Required, level);
                (record, Document::CourseRecords)
            }
        };
        record.map(Some).map_err(self.host.blame("read", file))
    }

    /// The help that keeps this game from setting a record, under a rule set that minds.
    pub fn unranked_by(&self) -> Option<Assistance> {
        self.assistance().filter(|_| self.standing().is_ranked())
    }

    /// The attempt at a daily run that this game is, or will be from its next move. A game is one if
    /// its seed is the date on which it was opened, by the frontend's [clock](crate::Controller::with_clock).
    pub fn daily(&self) -> Option<DailyAttempt> {
        self.standing().daily()
    }

    /// The result so far in the daily puzzle, if that is in play and has been tried.
    pub fn puzzle_result(&self) -> Option<DailyResult> {
        self.standing().daily_puzzle()?.1
    }
}

//! The records of a rule set that [requires](crate::RuleSet::requiring_record_file) `record.txt`.

use pvz_core::GameStatus;

use super::Session;
use crate::{
    CommandError, ErrorKind, Notice, RecordFault,
    stored::{Fault, RecordBook},
};

const BOOK: RecordBook = RecordBook::Required;

impl Session {
    /// Says whether the course's own program would start this game. A frontend that stands in for
    /// that program asks first. Any other may play on, with a missing file taken as empty.
    ///
    /// # Errors
    ///
    /// If the rule set requires a `record.txt`, and it is missing or cannot be read.
    pub fn check_start(&self) -> Result<(), CommandError> {
        if !self.rule_set.dialect().requires_record_file() {
            return Ok(());
        }
        let read = match self.storage.read(BOOK.document(), 0) {
            Ok(None) => Err(Fault::Missing),
            _ => BOOK.read(&*self.storage).map(drop),
        };
        read.map_err(|fault| self.record_error(fault, RecordFault::Unreadable))
    }

    /// Enters the score of an unfinished game, if leaving it counts as an ending.
    pub(crate) fn submit_score_on_leaving(&mut self) {
        if self.rule_set.dialect().requires_record_file() && self.game().outcome().is_none() {
            self.submit_required_score();
        }
    }

    /// Enters the score. The course's program says nothing of that unless it fails.
    pub(super) fn submit_required_score(&mut self) {
        let game = self.game();
        if self.storage.keeps_records(BOOK.document())
            && let Err(fault) =
                BOOK.submit(&*self.storage, game.rules(), game.level(), game.score())
        {
            self.notices.push(Notice::Failed(self.record_error(fault, RecordFault::Unwritable)));
        }
    }

    fn record_error(&self, fault: Fault, otherwise: RecordFault) -> CommandError {
        let error = CommandError::new(ErrorKind::RecordFile, &fault);
        let fault = match fault {
            Fault::Missing => RecordFault::Missing,
            Fault::InvalidRecord(line) => RecordFault::InvalidLine(line),
            _ => otherwise,
        };
        let headline = self.rule_set.wording.record_fault.map(|headline| headline(&fault));
        headline.into_iter().fold(error, CommandError::headed)
    }
}

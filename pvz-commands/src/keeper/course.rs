//! The records of the course's editions, which are in `record.txt` and not in the profile.

use pvz_core::{GameStatus, Outcome};

use super::warning;
use crate::{
    CommandError, Document, ErrorKind, Notice, RecordFault, RuleSet, Session,
    profile::Standing,
    rule_set::RecordBook,
    stored::{Fault, course_records},
};

const FILE: Document<'static> = Document::CourseRecords;

impl Session {
    /// Says whether the course's own program would start this game. A frontend that stands in for
    /// that program asks first. Any other may play on, with a missing file taken as empty.
    ///
    /// # Errors
    ///
    /// If the rule set requires a `record.txt`, and it is missing or cannot be read.
    pub fn check_start(&self) -> Result<(), CommandError> {
        if !self.rule_set().dialect().requires_record_file() {
            return Ok(());
        }
        let storage = &*self.host.storage;
        let read = match storage.read(FILE, 0) {
            Ok(None) => Err(Fault::Missing),
            _ => course_records::record(storage, true, self.game().level()).map(drop),
        };
        read.map_err(|fault| record_error(self.rule_set(), fault, RecordFault::Unreadable))
    }
}

/// Enters the score of an unfinished game, if leaving it counts as an ending.
pub(super) fn submit_on_leaving(standing: Standing<'_>) -> Option<Notice> {
    let counts =
        standing.game.rule_set.dialect().requires_record_file() && !standing.game.has_ended();
    counts.then(|| submit(standing)).flatten()
}

/// Enters the score of a game that has ended. An edition that requires the file says nothing of
/// that unless it fails.
pub(super) fn submit(standing: Standing<'_>) -> Option<Notice> {
    let (rule_set, game) = (&standing.game.rule_set, standing.game.game());
    let is_required = match rule_set.dialect().record_book.filter(|_| standing.counts_for(FILE))? {
        RecordBook::Required => true,
        RecordBook::Course if game.outcome() == Some(Outcome::PlayerWins) => false,
        _ => return None,
    };
    let (storage, score) = (&*standing.host.storage, game.score());
    match course_records::submit(storage, is_required, game.level(), score) {
        Ok(_) if is_required => None,
        Ok(record) if score > record => Some(Notice::NewRecord(score)),
        Ok(record) => Some(Notice::RecordStands(record)),
        Err(fault) if is_required => {
            Some(Notice::Failed(record_error(rule_set, fault, RecordFault::Unwritable)))
        }
        Err(fault) => Some(warning(standing.host.blame("keep the record in", FILE)(fault))),
    }
}

fn record_error(rule_set: &RuleSet, fault: Fault, otherwise: RecordFault) -> CommandError {
    let error = CommandError::new(ErrorKind::RecordFile, &fault);
    let fault = match fault {
        Fault::Missing => RecordFault::Missing,
        Fault::InvalidRecord(line) => RecordFault::InvalidLine(line),
        _ => otherwise,
    };
    let headline = rule_set.wording.record_fault.map(|headline| headline(&fault));
    headline.into_iter().fold(error, CommandError::headed)
}

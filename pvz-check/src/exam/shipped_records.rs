//! The `record.txt` of a transcript that comes without one.

use super::Exam;
use crate::{Case, Folder, RecordAccess, model::Recording};

/// The course's harness gives the cases of this folder their files from Java code.
const FOLDER: &str = "p3-records";

/// How each of them starts, by its number.
const STARTS: [(&str, RecordAccess); 7] = [
    ("HARD:30\nEASY:10\nINSANE:0\n", RecordAccess::Full),
    ("", RecordAccess::Missing),
    ("EASY:10\nHARD:-5\n", RecordAccess::Full),
    ("HARD:0\nEASY:0\nINSANE:0\n", RecordAccess::ReadOnly),
    ("HARD:20\nEASY:5\nINSANE:0\n", RecordAccess::Full),
    ("HARD:50\nEASY:5\nINSANE:0\n", RecordAccess::Full),
    ("HARD:100\nEASY:0\nINSANE:0\n", RecordAccess::Full),
];

/// A case with a `record.txt`, and words for where that is from.
pub(super) type CaseWithRecord = (String, Case);

impl Exam {
    /// The case as the course's harness starts it, if it is one of those.
    pub(super) fn shipped_start(&self, folder: &Folder, case: &Case) -> Option<CaseWithRecord> {
        let number: usize = case.name.split('-').next()?.parse().ok()?;
        let is_shipped = folder.name == FOLDER && case.record.is_none();
        self.shipped_starts(case).nth(number).filter(|_| is_shipped)
    }

    /// Every way in which the case may be meant to start.
    pub(super) fn other_starts(
        &self,
        folder: &Folder,
        case: &Case,
    ) -> impl Iterator<Item = CaseWithRecord> {
        let loose = folder.loose_records.iter().map(|(file, record)| {
            (format!("the record in {file}"), Case { record: Some(record.clone()), ..case.clone() })
        });
        // A shrunk case keeps its record, and loses what could be done with the file.
        let keeps_record = |(_, start): &CaseWithRecord| {
            case.record.is_none()
                || case.record == start.record && start.record_access != RecordAccess::Full
        };
        loose.chain(self.shipped_starts(case)).filter(keeps_record)
    }

    fn shipped_starts(&self, case: &Case) -> impl Iterator<Item = CaseWithRecord> {
        let has_them = self.edition.records == Some(Recording::OnAnyEnding);
        STARTS.into_iter().filter(move |_| has_them).map(|(record, record_access)| {
            let source = match record_access {
                RecordAccess::Missing => "no record.txt".to_owned(),
                RecordAccess::ReadOnly => "a record.txt that cannot be written".to_owned(),
                RecordAccess::Full => format!("the records {}", record.trim().replace('\n', " ")),
            };
            (source, Case { record: Some(record.into()), record_access, ..case.clone() })
        })
    }
}

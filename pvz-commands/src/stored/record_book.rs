use pvz_core::{Level, Rules};

use super::{course_records::CourseRecords, fault::Fault, reading::read_text, records::Records};
use crate::{
    Document, Storage,
    profile::{
        part::{Bests, MAX_BYTES},
        records::SharedRecords,
    },
};

/// Where a rule set keeps its records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RecordBook {
    /// One file for all rule sets, in which only unassisted wins count.
    Shared,
    /// The course's `record.txt`, in which any win counts.
    Course,
    /// The same file as the 2026-27 edition keeps it: it must exist, and any ending counts.
    Required,
}

impl RecordBook {
    pub fn document(self) -> Document<'static> {
        match self {
            Self::Shared => Document::Records,
            Self::Course | Self::Required => Document::CourseRecords,
        }
    }

    pub fn counts_assisted_wins(self) -> bool {
        self != Self::Shared
    }

    pub fn read(self, storage: &dyn Storage) -> Result<Box<dyn Records>, Fault> {
        Ok(match self {
            Self::Shared => Box::new(SharedRecords::read(storage)?),
            Self::Course | Self::Required => Box::new(self.read_course(storage)?),
        })
    }

    fn read_course(self, storage: &dyn Storage) -> Result<CourseRecords, Fault> {
        let text = read_text(storage, self.document(), MAX_BYTES)?.unwrap_or_default();
        if self == Self::Required {
            CourseRecords::parse_whole(&text)
        } else {
            CourseRecords::parse(&text)
        }
    }

    /// Enters `score` if it beats the record, and returns the record as it was.
    pub fn submit(
        self,
        storage: &dyn Storage,
        rules: &Rules,
        level: Level,
        score: u32,
    ) -> Result<u32, Fault> {
        let standing = || self.read(storage).map(|records| records.get(rules, level));
        let mut previous = standing();
        if self == Self::Shared && previous.as_ref().ok().is_none_or(|record| score > *record) {
            let bettered = SharedRecords::of_one(rules, level, score).submit(storage)?;
            return if bettered > 0 { previous } else { standing() };
        }
        if previous.as_ref().is_ok_and(|record| score > *record) {
            // Read again under the lock, in case another game has just written.
            storage.exclusively(self.document(), &mut || {
                previous = self.read_course(storage).and_then(|mut records| {
                    let record = records.get(rules, level);
                    records.set(level, score.max(record));
                    storage.write(self.document(), &records.to_text())?;
                    Ok(record)
                });
            })?;
        }
        previous
    }
}

//! The course's `record.txt`.

use std::str::FromStr;

use pvz_core::Level;

use super::{
    fault::Fault,
    reading::{MAX_RESULTS_BYTES, read_text},
};
use crate::{Document, Storage, text::quoted};

const FILE: Document<'static> = Document::CourseRecords;

/// The record at `level`. An edition that `requires` the file reads it in its own way.
pub(crate) fn record(storage: &dyn Storage, requires: bool, level: Level) -> Result<u32, Fault> {
    Ok(*CourseRecords::read(storage, requires)?.entry(level))
}

/// Enters `score` if it beats the record, and returns the record as it was.
pub(crate) fn submit(
    storage: &dyn Storage,
    requires: bool,
    level: Level,
    score: u32,
) -> Result<u32, Fault> {
    let mut previous = record(storage, requires, level);
    if previous.as_ref().is_ok_and(|record| score > *record) {
        // Read again under the lock, in case another game has just written.
        storage.exclusively(FILE, &mut || {
            previous = CourseRecords::read(storage, requires).and_then(|mut records| {
                let record = *records.entry(level);
                *records.entry(level) = score.max(record);
                storage.write(FILE, &records.to_text())?;
                Ok(record)
            });
        })?;
    }
    previous
}

/// One `LEVEL:number` a line, whose order is kept.
struct CourseRecords {
    lines: Vec<(Level, u32)>,
    newline: &'static str,
}

impl CourseRecords {
    fn read(storage: &dyn Storage, is_required: bool) -> Result<Self, Fault> {
        let text = read_text(storage, FILE, MAX_RESULTS_BYTES)?.unwrap_or_default();
        if is_required { Self::parse_whole(&text) } else { Self::parse(&text) }
    }

    fn parse(text: &str) -> Result<Self, Fault> {
        let newline = newline_of(text);
        let mut lines: Vec<(Level, u32)> = Vec::new();
        let numbered = text.split(newline).flat_map(|line| line.split(['\r', '\n'])).zip(1_usize..);
        for (line, number) in numbered.filter(|(line, _)| !line.trim().is_empty()) {
            let damaged =
                |why: &str| Fault::Damaged(format!("line {number}, {}, {why}", quoted(line)));
            let (level, score) = parse_line(line).ok_or_else(|| damaged("is not LEVEL:number"))?;
            match lines.iter().find(|(known, _)| *known == level) {
                None => lines.push((level, score)),
                Some((_, known)) if *known == score => {}
                Some(_) => return Err(damaged(&format!("is a second record for {level}"))),
            }
        }
        Ok(Self { lines, newline })
    }

    /// Reads it as the 2026-27 edition does, to write every level back. Of two lines for one level,
    /// the last counts.
    fn parse_whole(text: &str) -> Result<Self, Fault> {
        let mut records = Self { lines: Vec::new(), newline: newline_of(text) };
        for line in text.split(['\r', '\n']).filter(|line| !line.trim().is_empty()) {
            let (level, score) = parse_line::<i32>(line)
                .and_then(|(level, score)| Some((level, score.try_into().ok()?)))
                .ok_or_else(|| Fault::InvalidRecord(line.to_owned()))?;
            *records.entry(level) = score;
        }
        Level::ALL.iter().for_each(|level| _ = records.entry(*level));
        Ok(records)
    }

    fn to_text(&self) -> String {
        let line = |(level, score): &(Level, u32)| format!("{level}:{score}{}", self.newline);
        self.lines.iter().map(line).collect()
    }

    /// The record of a level, which gets a last line with 0 if it has none.
    fn entry(&mut self, level: Level) -> &mut u32 {
        let index = self.lines.iter().position(|(known, _)| *known == level).unwrap_or_else(|| {
            self.lines.push((level, 0));
            self.lines.len() - 1
        });
        &mut self.lines[index].1
    }
}

fn newline_of(text: &str) -> &'static str {
    if text.contains("\r\n") { "\r\n" } else { "\n" }
}

fn parse_line<N: FromStr>(line: &str) -> Option<(Level, N)> {
    let (level, score) = line.split_once(':')?;
    Some((level.parse().ok()?, score.trim().parse().ok()?))
}

//! The course's `record.txt`.

use pvz_core::Level;

/// The record of each level, unless the file is corrupt.
pub(crate) fn parse_records(file: &[u8]) -> Option<[u32; Level::ALL.len()]> {
    let mut records = [None; Level::ALL.len()];
    for line in str::from_utf8(file).ok()?.lines().filter(|line| !line.trim().is_empty()) {
        let (level, score) = line.split_once(':')?;
        let score = score.trim().parse().ok()?;
        if *records[index_of(level)?].get_or_insert(score) != score {
            return None;
        }
    }
    Some(records.map(Option::unwrap_or_default))
}

/// Whether a program left the file as its own `output` says, in any order. Only a win is judged,
/// since the course says nothing of other endings.
pub(crate) fn is_kept(before: &[u8], after: Option<&[u8]>, output: &str) -> bool {
    let promised = || {
        let (_, last_words) = output.rsplit_once("\nPlayer wins!")?;
        let (label, score) = last_words.trim().split_once(": ")?;
        let score = score.parse().ok().filter(|_| matches!(label, "New record!" | "Record"))?;
        let level = output.rsplit_once("\nLevel: ")?.1.lines().next()?;
        let mut records = parse_records(before)?;
        let record = &mut records[index_of(level)?];
        *record = (*record).max(if label == "Record" { 0 } else { score });
        Some(records)
    };
    promised().is_none_or(|records| after.and_then(parse_records) == Some(records))
}

fn index_of(level: &str) -> Option<usize> {
    Level::ALL.iter().position(|it| it.name().eq_ignore_ascii_case(level.trim()))
}

//! What these editions say in other words than `course-2`.

use pvz_commands::{ErrorKind, RecordFault, Refused, Spec};
use pvz_core::Level;

pub const INVALID: &str = "Invalid command";

pub fn none(mut spec: Spec) -> Spec {
    spec.summary = "skips cycle";
    spec
}

pub fn catch(mut spec: Spec) -> Spec {
    spec.summary = "catch a sun, if possible, in position (col, row)";
    spec
}

/// The refusals of the second assignment.
pub fn second(refused: &Refused<'_>) -> Option<String> {
    match refused.error.kind() {
        ErrorKind::AlreadyCaught => Some(format!("No sun in {}", position(refused)?)),
        _ => miscounted(refused),
    }
}

/// The refusals of the third assignment.
pub fn third(refused: &Refused<'_>) -> Option<String> {
    let first = refused.words.first().copied().unwrap_or_default();
    Some(match refused.error.kind() {
        ErrorKind::InvalidPosition => format!("Invalid position: {}", position(refused)?),
        ErrorKind::InvalidObject => format!("Invalid object: {}", first.to_lowercase()),
        ErrorKind::AlreadyCaught => "A sun has been caught in this cycle".to_owned(),
        ErrorKind::InvalidCommand if first.parse::<Level>().is_ok() => "Invalid seed".to_owned(),
        ErrorKind::InvalidCommand => "Invalid level".to_owned(),
        _ => miscounted(refused)?,
    })
}

/// The wrong number of parameters is told in one way by the commands that need some, and in
/// another by the rest.
fn miscounted(refused: &Refused<'_>) -> Option<String> {
    let headline = match (refused.error.kind(), refused.spec.stands_alone()) {
        (ErrorKind::TooManyParameters, false) => INVALID,
        (ErrorKind::MissingParameters, true) => "Incorrect parameter number",
        _ => return None,
    };
    Some(headline.to_owned())
}

/// The last two parameters, with numbers as the course's program prints them: `+01` is 1.
fn position(refused: &Refused<'_>) -> Option<String> {
    let shown = |word: &str| word.parse().map_or(word.to_lowercase(), |it: i32| it.to_string());
    let [col, row] = refused.words.last_chunk()?.map(shown);
    Some(format!("({col}, {row})"))
}

pub fn record_file(fault: &RecordFault) -> String {
    let what = match fault {
        RecordFault::Missing => "does not exist".to_owned(),
        RecordFault::InvalidLine(line) => format!("is corrupted: invalid line '{line}'"),
        RecordFault::Unwritable => "cannot be written".to_owned(),
        _ => "cannot be read".to_owned(),
    };
    format!("Record file 'record.txt' {what}")
}

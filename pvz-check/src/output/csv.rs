//! The marks as CSV.

use std::{io, path::Path};

use csv::{QuoteStyle, WriterBuilder};
use pvz_commands::printable;

use super::Row;
use crate::{
    Error,
    grade::{Score, Topic},
};

const HEADER: &str = "submission,passed,failed,causes,failed_on_readings,play_passed,\
                      name,id,transcripts_passed,games_passed,review,grade";

pub fn write(rows: &[Row], path: &Path) -> Result<(), Error> {
    encode(rows).and_then(|bytes| std::fs::write(path, bytes)).map_err(Error::at(path))
}

fn encode(rows: &[Row]) -> io::Result<Vec<u8>> {
    let header = format!("{HEADER},{}\n", Topic::ALL.map(Topic::name).join(","));
    // With quotes, a semicolon in a name starts no cell where that is the separator.
    let mut writer =
        WriterBuilder::new().quote_style(QuoteStyle::NonNumeric).from_writer(Vec::from(header));
    for row in rows {
        let score = |score: Option<Score>| score.map(|it| it.to_string()).unwrap_or_default();
        let topics =
            Topic::ALL.map(|topic| score(row.grade.as_ref().and_then(|it| it.of_topic(topic))));
        let counts = [
            as_text(&row.author.label),
            row.passed.to_string(),
            row.failed.to_string(),
            row.cause_ids().join(" "),
            row.failed_on_interpretations.to_string(),
            row.play_passed.to_string(),
            as_text(&row.author.shown()),
            row.author.id.clone().unwrap_or_default(),
            row.transcripts_passed.to_string(),
            row.games_passed().to_string(),
            as_text(&row.review.join(" ")),
            score(row.grade.as_ref().map(|it| it.total)),
        ];
        writer.write_record(counts.iter().chain(&topics))?;
    }
    writer.into_inner().map_err(|error| error.into_error())
}

/// Puts an apostrophe before what a spreadsheet would take for a formula.
fn as_text(name: &str) -> String {
    let name = printable(name);
    let is_formula = name.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("{}{name}", if is_formula { "'" } else { "" })
}

//! The marks as CSV.

use std::{fs::File, io, path::Path};

use csv::{QuoteStyle, WriterBuilder};
use pvz_commands::printable;

use super::{Error, Mark, feedback};

const HEADER: &str = "submission,passed,failed,causes,failed_on_readings,play_passed\n";

/// Finds out now, and not after an hour, whether the file can be written. It loses nothing.
pub fn try_writing(path: &Path) -> Result<(), Error> {
    let folder = path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let opened = if path.exists() {
        File::options().append(true).open(path)
    } else {
        tempfile::tempfile_in(folder)
    };
    opened.map(drop).map_err(Error::at(path))
}

pub fn write(marks: &[Mark], path: &Path) -> Result<(), Error> {
    rows(marks).and_then(|rows| std::fs::write(path, rows)).map_err(Error::at(path))
}

fn rows(marks: &[Mark]) -> io::Result<Vec<u8>> {
    // With quotes, a semicolon in a name starts no cell where that is the separator.
    let mut writer =
        WriterBuilder::new().quote_style(QuoteStyle::NonNumeric).from_writer(Vec::from(HEADER));
    for Mark { name, report } in marks {
        let [passed, failed, on_readings] =
            [report.passed, report.failed, report.failed_on_readings].map(|it| it.to_string());
        writer.write_record([
            as_text(name),
            passed,
            failed,
            feedback::causes(report).join(" "),
            on_readings,
            report.play_passed.to_string(),
        ])?;
    }
    writer.into_inner().map_err(|error| error.into_error())
}

/// Puts an apostrophe before what a spreadsheet would take for a formula.
fn as_text(name: &str) -> String {
    let name = printable(name);
    let is_formula = name.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("{}{name}", if is_formula { "'" } else { "" })
}

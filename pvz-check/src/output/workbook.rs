//! The marks as an Excel workbook, which opens alike in every language. Each text is written as a
//! text, so no name becomes a formula, a number or a date.

use std::{collections::BTreeSet, fs, io, iter, path::Path};

use pvz_commands::printable;
use rust_xlsxwriter::{Color, Format, FormatAlign, Workbook, Worksheet, XlsxError};

use super::row::{Author, Row, by_cause};
use crate::{
    Error,
    exam::Exam,
    grade::{Score, Topic},
};

/// Excel takes 32,767 units of UTF-16 in a cell.
const MAX_CELL_CHARS: usize = 16_000;
const LINE_POINTS: f64 = 15.0;
const MAX_ROW_LINES: usize = 20;
const TO_REVIEW: Color = Color::RGB(0xFF_F2_CC);

enum Cell {
    Text(String),
    Number(usize),
    Points(Score),
    Empty,
}

use Cell::{Empty, Number, Points, Text};

/// The cells of a row, and whether it is to stand out.
type Line = (Vec<Cell>, bool);

pub fn write(exam: &Exam, rows: &[Row], unmarked: &[Author], path: &Path) -> Result<(), Error> {
    let bytes = build(exam, rows, unmarked).map_err(io::Error::other);
    bytes.and_then(|bytes| fs::write(path, bytes)).map_err(Error::at(path))
}

fn build(exam: &Exam, rows: &[Row], unmarked: &[Author]) -> Result<Vec<u8>, XlsxError> {
    let mut book = Workbook::new();
    let topics: Vec<Topic> = exam.rubric.iter().flat_map(|it| it.topics()).collect();
    let scores =
        exam.rubric.iter().map(|_| ("Grade", 10)).chain(topics.iter().map(|it| (it.name(), 13)));
    let counts = [
        (&*format!("Transcripts passed, of {}", exam.transcripts()), 17),
        (&format!("Games passed, of {}", exam.games()), 15),
        (&format!("Passed, of {}", exam.cases()), 12),
        ("Failed", 9),
        ("Play passed", 11),
        ("Failed on interpretations", 19),
    ];
    let numbers: Vec<_> = scores.chain(counts).collect();
    let words = [("Causes", 45), ("Look at this row", 60), ("Submission", 65)];
    let columns = [&[("Name", 30), ("Id", 10)], &numbers[..], &words].concat();
    let waiting = unmarked
        .iter()
        .map(|author| line(author, numbers.iter().map(|_| Empty), "", "It is not marked yet."));
    fill(book.add_worksheet().set_name("Marks")?, &columns, rows.iter().map(marks).chain(waiting))?;

    let columns = [
        ("Cause", 26),
        ("Students", 13),
        ("An interpretation", 14),
        ("What it means", 70),
        ("Who", 60),
    ];
    let causes = by_cause(rows).into_iter().map(|(cause, rows)| {
        let who: Vec<String> = rows.iter().map(|row| row.author.shown()).collect();
        // A cause such as a crash is told in other words for each student.
        let own = rows.iter().flat_map(|row| &row.causes).filter(|own| own.id == cause.id);
        let sentences =
            Vec::from_iter(BTreeSet::from_iter(own.map(|own| &*own.sentence))).join(" ");
        let is_interpretation = if cause.is_interpretation { "yes" } else { "no" };
        (
            vec![
                text(&cause.id),
                Number(rows.len()),
                text(is_interpretation),
                text(&sentences),
                text(&who.join("; ")),
            ],
            false,
        )
    });
    fill(book.add_worksheet().set_name("Causes")?, &columns, causes)?;

    let heading = exam.heading();
    let about = heading.lines().chain(EXPLANATIONS).map(|it| (vec![text(it)], false));
    fill(book.add_worksheet().set_name("About")?, &[("How these marks were made", 120)], about)?;
    book.save_to_buffer()
}

const EXPLANATIONS: [&str; 4] = [
    "The grade is the mean of the topics' scores, by their weights. Each is from 0 to 10.",
    "Play passed counts the cases whose boards, figures and ending are right, whatever their wording and layout.",
    "An interpretation is a point that the course leaves open, on which pvz has had to choose.",
    "A yellow row may say more about the packaging, the machine or an interpretation than about the work. Look at it before you publish it.",
];

fn marks(row: &Row) -> Line {
    let Row { transcripts_passed, passed, failed, play_passed, failed_on_interpretations, .. } =
        *row;
    let counts = [
        transcripts_passed,
        row.games_passed(),
        passed,
        failed,
        play_passed,
        failed_on_interpretations,
    ];
    let scores =
        row.grade.iter().flat_map(|it| iter::once(it.total).chain(it.topics.iter().map(|it| it.1)));
    line(
        &row.author,
        scores.map(Points).chain(counts.map(Number)),
        &row.cause_ids().join(", "),
        &row.review.join(" "),
    )
}

fn line(author: &Author, numbers: impl Iterator<Item = Cell>, causes: &str, review: &str) -> Line {
    let mut cells = vec![text(&author.shown()), author.id.as_deref().map_or(Empty, text)];
    cells.extend(numbers);
    cells.extend([causes, review, &author.label].map(text));
    (cells, !review.is_empty())
}

fn text(text: &str) -> Cell {
    Text(printable(text).chars().take(MAX_CELL_CHARS).collect())
}

/// Writes headings of the given widths, which stay in view and can filter, and the lines below them.
fn fill(
    sheet: &mut Worksheet,
    columns: &[(&str, u16)],
    lines: impl Iterator<Item = Line>,
) -> Result<(), XlsxError> {
    let plain = Format::new().set_text_wrap().set_align(FormatAlign::Top);
    let (bold, marked) = (plain.clone().set_bold(), plain.clone().set_background_color(TO_REVIEW));
    let headings = (columns.iter().map(|(title, _)| text(title)).collect(), &bold);
    let lines = lines.map(|(cells, stands_out)| (cells, if stands_out { &marked } else { &plain }));
    let mut last = 0;
    for ((cells, format), row) in iter::once(headings).chain(lines).zip(0..) {
        let (centred, mut height) = (format.clone().set_align(FormatAlign::Center), 1);
        for ((cell, &(_, width)), col) in cells.into_iter().zip(columns).zip(0..) {
            sheet.set_column_width(col, width)?;
            match cell {
                Text(text) => {
                    // Letters are often wider than the digits in which a width is measured.
                    height = height.max(textwrap::wrap(&text, usize::from(width) * 4 / 5).len());
                    sheet.write_string_with_format(row, col, text, format)?
                }
                Number(number) => {
                    sheet.write_number_with_format(row, col, number as f64, &centred)?
                }
                Points(score) => {
                    let tenths = centred.clone().set_num_format("0.0");
                    sheet.write_number_with_format(row, col, score.points(), &tenths)?
                }
                Empty => sheet.write_blank(row, col, format)?,
            };
        }
        // LibreOffice does not fit a row to its wrapped text by itself.
        sheet.set_row_height(row, LINE_POINTS * height.min(MAX_ROW_LINES) as f64)?;
        last = row;
    }
    sheet.set_freeze_panes(1, 1)?.autofilter(0, 0, last, columns.len() as u16 - 1).map(drop)
}

//! Moodle's offline grading worksheet.
//!
//! Its headings are in the teacher's language, and its columns depend on the site, so they are known
//! by their order. The first holds a word and the participant's id. Later come the grade, the
//! maximum grade, and a column of words. For group work, a column before those names the group.

use std::io;

use csv::{ReaderBuilder, WriterBuilder};
use pvz_commands::decode;

use super::Author;

const NOT_A_WORKSHEET: &str = "it is not Moodle's grading worksheet of an assignment that is graded \
    in points. In the assignment's settings, turn on Offline grading worksheet and download that";

#[derive(Clone, Debug)]
pub struct Worksheet {
    headings: Vec<String>,
    /// One for each participant.
    lines: Vec<Vec<String>>,
    /// The column of the grade. The maximum is in the next.
    grade: usize,
}

impl Worksheet {
    pub fn parse(bytes: &[u8]) -> Result<Self, &'static str> {
        let (text, is_garbled) = decode(bytes);
        if is_garbled {
            return Err("it is not in UTF-8; use the file as Moodle gave it");
        }
        // A spreadsheet may have saved it with its own separator.
        let separator = text.bytes().find(|it| b",;\t".contains(it)).unwrap_or(b',');
        let mut reader = ReaderBuilder::new()
            .has_headers(false)
            .delimiter(separator)
            .from_reader(text.as_bytes());
        let lines = reader.deserialize().collect::<Result<Vec<Vec<String>>, _>>();
        let mut lines = lines.map_err(|_| NOT_A_WORKSHEET)?.into_iter();
        let headings = lines.next().ok_or(NOT_A_WORKSHEET)?;
        let lines: Vec<_> = lines.filter(|line| line.iter().any(|it| !it.is_empty())).collect();
        let first = lines.first().ok_or("it lists no students")?;
        let holds_grades = |col: &usize| {
            lines.iter().all(|line| match &line[*col..] {
                [grade, most, words, ..] => {
                    (grade.is_empty() || number(grade).is_some())
                        && number(most)
                            .is_some_and(|it| it > 0.0 && Some(it) == number(&first[col + 1]))
                        && !words.is_empty()
                        && number(words).is_none()
                }
                _ => false,
            })
        };
        let grade = (2..headings.len()).rfind(holds_grades).ok_or(NOT_A_WORKSHEET)?;
        Ok(Self { headings, lines, grade })
    }

    /// The participant's id on a line.
    pub fn id(&self, line: usize) -> &str {
        let cell = self.lines[line][0].trim_end();
        &cell[cell.trim_end_matches(|it: char| it.is_ascii_digit()).len()..]
    }

    /// The lines that a submission's grade belongs on. A group's has the group's name and id, and
    /// that id may be some participant's too.
    pub fn lines_of(&self, author: &Author) -> Vec<usize> {
        let Some(name) = author.name.as_deref().map(letters) else { return Vec::new() };
        let all = 0..self.lines.len();
        // The status, or else the marker, stands on each side of the group.
        let groups = self.grade.saturating_sub(2).max(2)..self.grade;
        let is_member =
            |line: &usize| self.lines[*line][groups.clone()].iter().any(|it| letters(it) == name);
        let members: Vec<usize> =
            all.clone().filter(is_member).filter(|_| !name.is_empty()).collect();
        let is_author = |line: &usize| {
            let cells = self.lines[*line][..2]
                .iter()
                .map(|it| letters(it.trim_end_matches(char::is_numeric)));
            let mut cells = cells.filter(|it| !it.is_empty());
            author.id.as_deref() == Some(self.id(*line))
                && cells.any(|it| name.contains(&it) || it.contains(&name))
        };
        if members.is_empty() { all.filter(is_author).collect() } else { members }
    }

    /// Gives a line this `share` of the maximum. A different grade that is there stays, and is the
    /// error.
    pub fn fill(&mut self, line: usize, share: f64) -> Result<(), String> {
        let [grade, most, ..] = &mut self.lines[line][self.grade..] else {
            unreachable!("parse saw both")
        };
        let new = format!("{:.2}", share * number(most).unwrap_or(0.0));
        if !grade.is_empty() && number(grade) != number(&new) {
            return Err(grade.clone());
        }
        *grade = if most.contains(',') { new.replace('.', ",") } else { new };
        Ok(())
    }

    /// As Moodle writes it: UTF-8 with a byte order mark, and commas.
    pub fn encode(&self) -> io::Result<Vec<u8>> {
        let mut writer = WriterBuilder::new().from_writer(Vec::from("\u{feff}"));
        [&self.headings]
            .into_iter()
            .chain(&self.lines)
            .try_for_each(|it| writer.write_record(it))?;
        writer.into_inner().map_err(|error| error.into_error())
    }
}

/// With a decimal point or a decimal comma.
fn number(cell: &str) -> Option<f64> {
    cell.trim().replace(',', ".").parse().ok().filter(|it: &f64| it.is_finite())
}

/// What is left of a name once Moodle has made it part of a file's name.
fn letters(name: &str) -> String {
    name.chars().filter(|it| it.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

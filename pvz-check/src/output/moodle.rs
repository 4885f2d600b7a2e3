//! What goes back to Moodle: its offline grading worksheet filled in, and a zip of feedback files.

use std::{
    fs,
    io::{self, Cursor, Write},
    path::{Path, PathBuf},
};

use pvz_commands::{count, printable};
use zip::{ZipWriter, write::SimpleFileOptions};

use super::{Author, Row, feedback, worksheet::Worksheet};
use crate::Error;

/// A worksheet that has been read, and the files that are named after it.
#[derive(Debug)]
pub struct Moodle {
    path: PathBuf,
    worksheet: Worksheet,
}

/// The name of the worksheet at `path` with another ending.
pub fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(ending);
    path.with_file_name(name)
}

/// The worksheet filled in, and the zip.
pub fn files(worksheet: &Path) -> [PathBuf; 2] {
    ["-graded.csv", "-feedback.zip"].map(|ending| beside(worksheet, ending))
}

impl Moodle {
    /// Reads a worksheet, which must be for this class.
    pub fn open(path: &Path, class: &[Author]) -> Result<Self, Error> {
        let malformed = |why: &str| Error::Malformed(format!("{}: {why}", path.display()));
        let bytes = crate::case::read(path).map_err(Error::at(path))?;
        let worksheet = Worksheet::parse(&bytes.ok_or_else(|| malformed("there is no such file"))?);
        let worksheet = worksheet.map_err(malformed)?;
        if class.iter().all(|author| worksheet.lines_of(author).is_empty()) {
            return Err(malformed(
                "it has none of these students; download it and the submissions from one assignment",
            ));
        }
        Ok(Self { path: path.to_owned(), worksheet })
    }

    /// Writes both files, given the folder that holds each student's folder of feedback. Returns
    /// what the teacher should know.
    pub fn write(&self, rows: &[Row], feedback: &Path) -> Result<Vec<String>, Error> {
        let ([graded, zip], mut worksheet) = (files(&self.path), self.worksheet.clone());
        let (mut notes, mut filled, mut recipients) = (Vec::new(), 0, Vec::new());
        for row in rows {
            let (lines, name) = (worksheet.lines_of(&row.author), row.author.shown());
            notes.extend(lines.is_empty().then(|| format!("{name} is not in the worksheet.")));
            for (line, grade) in
                lines.iter().flat_map(|line| row.grade.iter().map(move |it| (*line, it)))
            {
                match worksheet.fill(line, grade.total.share()) {
                    Ok(()) => filled += 1,
                    Err(old) => notes.push(format!(
                        "{name} keeps the grade {} that Moodle has. Empty that cell to replace it.",
                        printable(&old)
                    )),
                }
            }
            recipients
                .extend(lines.into_iter().map(|line| (worksheet.id(line).to_owned(), &row.author)));
        }
        worksheet
            .encode()
            .and_then(|bytes| fs::write(&graded, bytes))
            .map_err(Error::at(&graded))?;
        pack(&recipients, feedback)
            .and_then(|bytes| fs::write(&zip, bytes))
            .map_err(Error::at(&zip))?;
        let (filled, graded, zip) = (count(filled, "grade"), graded.display(), zip.display());
        notes.insert(
            0,
            format!("For Moodle, {filled} in {graded}, and the feedback files in {zip}."),
        );
        Ok(notes)
    }
}

/// Each student gets the report, and the whole folder of feedback if that has cases to run.
fn pack(recipients: &[(String, &Author)], feedback: &Path) -> io::Result<Vec<u8>> {
    let mut entries = Vec::new();
    for (id, author) in recipients {
        // Moodle splits a name at its first underscores, and skips one that starts with a dot.
        let name = author.shown().replace(|it: char| !it.is_alphanumeric(), " ");
        let entry = |file: &str| format!("{}_{id}_assignsubmission_file_{file}", name.trim());
        let mut files = feedback::files_in(&feedback.join(&author.label))?;
        entries.extend(files.first().map(|(file, report)| (entry(file), report.clone())));
        if files.iter().any(|(file, _)| file.ends_with("-input.txt")) {
            files.iter_mut().for_each(|(file, _)| file.insert_str(0, "feedback/"));
            entries.push((entry("feedback.zip"), zip(&files)?));
        }
    }
    zip(&entries)
}

fn zip(entries: &[(String, Vec<u8>)]) -> io::Result<Vec<u8>> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in entries {
        writer.start_file(name, SimpleFileOptions::default())?;
        writer.write_all(contents)?;
    }
    Ok(writer.finish()?.into_inner())
}

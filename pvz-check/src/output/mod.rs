//! The results, in each form in which someone reads them.

mod csv;
pub(crate) mod feedback;
pub(crate) mod json;
mod moodle;
mod row;
pub(crate) mod table;
mod workbook;
mod worksheet;

use std::{
    fs::File,
    path::{Path, PathBuf},
};

pub(crate) use moodle::Moodle;
pub(crate) use row::{Author, Row};

use crate::{Error, exam::Exam};

/// The files that a check writes.
#[derive(Clone, Debug, Default)]
pub struct Outputs {
    /// A row for each submission.
    pub csv: Option<PathBuf>,
    /// An Excel workbook.
    pub xlsx: Option<PathBuf>,
    /// A folder for the report and its short cases, or for a class, a folder of such folders.
    pub feedback: Option<PathBuf>,
    /// See [`for_moodle`](Self::for_moodle).
    pub moodle: Option<PathBuf>,
}

impl Outputs {
    /// Also writes, beside Moodle's grading `worksheet` for a class, that worksheet filled in and a
    /// zip of feedback. The zip is made of the folder of feedback, so there then always is one.
    #[must_use]
    pub fn for_moodle(self, worksheet: &Path) -> Self {
        let feedback = self.feedback.or_else(|| Some(moodle::beside(worksheet, "-feedback")));
        Self { feedback, moodle: Some(worksheet.to_owned()), ..self }
    }

    /// Finds out now, and not after all the marking, whether they can be written. It loses nothing.
    pub(crate) fn try_writing(&self) -> Result<(), Error> {
        let for_moodle = self.moodle.iter().flat_map(|worksheet| moodle::files(worksheet));
        self.csv
            .iter()
            .chain(&self.xlsx)
            .cloned()
            .chain(for_moodle)
            .try_for_each(|path| try_writing(&path))?;
        self.feedback.as_deref().map_or(Ok(()), feedback::make_folder)
    }

    /// Writes those that are for the whole class.
    pub(crate) fn write(
        &self,
        exam: &Exam,
        rows: &[Row],
        unmarked: &[Author],
    ) -> Result<(), Error> {
        self.csv.iter().try_for_each(|path| csv::write(rows, path))?;
        self.xlsx.iter().try_for_each(|path| workbook::write(exam, rows, unmarked, path))
    }
}

fn try_writing(path: &Path) -> Result<(), Error> {
    let folder = path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let opened = if path.exists() {
        File::options().append(true).open(path)
    } else {
        tempfile::tempfile_in(folder)
    };
    opened.map(drop).map_err(Error::at(path))
}

//! What a class hands in: folders and archives, named as a person or as Moodle names them.

mod archive;
mod format;
mod moodle;
mod unpacked;

use std::{
    collections::BTreeMap,
    ffi::{OsStr, OsString},
    fs,
    path::{Path, PathBuf},
};

use archive::{Extraction, Failure, is_litter};
use format::Format;
use moodle::Student;
pub use unpacked::Unpacked;

use crate::Error;

/// What one student handed in, still as it arrived.
#[derive(Clone, Debug)]
pub struct Submission {
    label: OsString,
    student: Option<Student>,
    /// The zip of the whole class, if the parts are in one.
    archive: Option<PathBuf>,
    /// Moodle may give one student several.
    parts: Vec<Part>,
}

/// A folder or a file at the top of a class.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Part {
    path: PathBuf,
    is_folder: bool,
}

impl Part {
    fn name(&self) -> &OsStr {
        self.path.file_name().unwrap_or_default()
    }
}

impl Submission {
    /// The submissions in a folder or a zip, in the order of their labels. Each subfolder is one,
    /// and so is each zip without a subfolder of its name. All that Moodle has named for one student
    /// is one. Hidden entries, and those for which `is_other` is true, are left out.
    ///
    /// # Errors
    ///
    /// If `class` cannot be read, or is a file and no zip.
    pub fn find_all(class: &Path, is_other: impl Fn(&Path) -> bool) -> Result<Vec<Self>, Error> {
        let archive = (!class.is_dir()).then(|| class.to_owned());
        let mut parts = if archive.is_some() { parts_of_zip(class)? } else { parts_of(class)? };
        parts
            .retain(|part| !is_litter(part.name()) && (archive.is_some() || !is_other(&part.path)));
        // Folders come first, so that a zip gives way to the folder that it was unpacked into.
        parts.sort_by_key(|part| (!part.is_folder, part.path.clone()));
        let mut found = BTreeMap::<OsString, Self>::new();
        for part in parts {
            let student = Student::named_in(&part.name().to_string_lossy());
            let key = match &student {
                Some(student) => student.label().into(),
                None if part.is_folder => part.name().to_owned(),
                None => match Format::of(&part.path) {
                    Some((_, name)) => name.to_owned(),
                    None => continue,
                },
            };
            let label = if part.is_folder { part.name().to_owned() } else { key.clone() };
            let new = Self { label, student, archive: archive.clone(), parts: Vec::new() };
            let submission = found.entry(key).or_insert(new);
            if submission.student.is_some() || submission.parts.is_empty() {
                submission.parts.push(part);
            }
        }
        Ok(found.into_values().collect())
    }

    /// The name of its folder, or of its zip without the ending. No other in its class has it.
    pub fn label(&self) -> &OsStr {
        &self.label
    }

    /// The student's name, where Moodle has put it in the label.
    pub fn name(&self) -> Option<&str> {
        self.student.as_ref().map(|student| &*student.name)
    }

    /// The number that Moodle has given the student in this assignment.
    pub fn id(&self) -> Option<&str> {
        self.student.as_ref()?.id.as_deref()
    }

    /// Its files, with its zips and the zips in those unpacked. A folder that holds Java sources, or
    /// no archive, is used where it is.
    ///
    /// # Errors
    ///
    /// If the scratch directory cannot be written. What is wrong with the submission is no error.
    pub fn unpack(&self) -> Result<Unpacked, Error> {
        if let (None, [Part { path, is_folder: true }]) = (&self.archive, &self.parts[..])
            && !archive::is_packed(path)
        {
            return Ok(Unpacked::in_place(path));
        }
        let scratch = tempfile::tempdir().map_err(Error::in_scratch)?;
        let mut extraction = Extraction::to(scratch.path().join("submission"));
        let gather = |part: &Part| match &self.archive {
            Some(archive) => extraction.take_from_zip(archive, &part.path),
            None => extraction.take_from_disk(&part.path),
        };
        let gathered = self.parts.iter().try_for_each(gather);
        let (folder, refusal) = match gathered.and_then(|()| extraction.open_archives()) {
            Ok(folder) => (folder, None),
            Err(Failure::Refused(why)) => (scratch.path().to_owned(), Some(why)),
            Err(Failure::Scratch(error)) => return Err(Error::in_scratch(error)),
        };
        Ok(Unpacked { folder, notes: extraction.into_notes(), refusal, _scratch: Some(scratch) })
    }
}

fn parts_of(folder: &Path) -> Result<Vec<Part>, Error> {
    let part = |entry: fs::DirEntry| Part { is_folder: entry.path().is_dir(), path: entry.path() };
    let entries = fs::read_dir(folder).and_then(|entries| entries.map(|it| it.map(part)).collect());
    entries.map_err(Error::at(folder))
}

/// A zip that was made of the class's folder, and not of its contents, is looked into.
fn parts_of_zip(zip: &Path) -> Result<Vec<Part>, Error> {
    let entries = archive::entries(zip).map_err(Error::at(zip))?;
    let parts_in = |folder: &Path| {
        let part = |(path, is_folder): &(PathBuf, bool)| {
            let mut rest = path.strip_prefix(folder).ok()?.iter();
            let path = folder.join(rest.next().filter(|name| !is_litter(name))?);
            Some(Part { path, is_folder: *is_folder || rest.next().is_some() })
        };
        let mut parts: Vec<Part> = entries.iter().filter_map(part).collect();
        parts.sort();
        parts.dedup();
        parts
    };
    let is_students = |part: &Part| Student::named_in(&part.name().to_string_lossy()).is_some();
    let top = parts_in(Path::new(""));
    let [only @ Part { is_folder: true, .. }] = &top[..] else { return Ok(top) };
    let inner = parts_in(&only.path);
    let is_wrapper = zip.file_stem() == Some(only.name()) || inner.iter().any(is_students);
    Ok(if is_wrapper && !is_students(only) { inner } else { top })
}

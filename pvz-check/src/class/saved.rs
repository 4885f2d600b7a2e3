//! The marks of earlier runs, so that only what is new or changed is marked again.

use std::{
    collections::BTreeMap,
    env,
    fs::{self, File},
    hash::{DefaultHasher, Hash, Hasher},
    io::{self, Write},
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use crate::{Check, Error, Outputs, Recipe, exam::Exam, output::Row, program::hash_path};

const MAX_BYTES: u64 = 1 << 30;

/// A line of the file. Of several for one label, the last counts.
#[derive(Serialize, Deserialize)]
struct Entry {
    exam: u64,
    files: u64,
    row: Row,
}

pub struct SavedMarks {
    path: Option<PathBuf>,
    exam: u64,
    /// Those that this same exam has given before, by label.
    earlier: BTreeMap<String, Entry>,
}

impl SavedMarks {
    /// Marks that cannot be read are made again.
    pub fn open(check: &Check<'_>, exam: &Exam, recipe: &Recipe) -> Self {
        let (path, exam) = (place(&check.outputs), fingerprint(exam, recipe));
        let is_usable = |path: &&PathBuf| {
            !check.is_fresh
                && fs::metadata(path).is_ok_and(|it| it.is_file() && it.len() <= MAX_BYTES)
        };
        let bytes =
            path.as_ref().filter(is_usable).and_then(|it| fs::read(it).ok()).unwrap_or_default();
        let entries = bytes.split(|byte| *byte == b'\n').flat_map(serde_json::from_slice::<Entry>);
        let mut earlier: BTreeMap<_, _> =
            entries.map(|it| (it.row.author.label.clone(), it)).collect();
        // Only the last mark is the one whose feedback is on disk.
        earlier.retain(|_, entry| entry.exam == exam);
        if let Some(path) = path.as_ref().filter(|_| check.is_fresh) {
            _ = fs::remove_file(path);
        }
        Self { path, exam, earlier }
    }

    pub fn is_on_disk(&self) -> bool {
        self.path.is_some()
    }

    /// The row for a label, if it was made of the files with this fingerprint.
    pub fn find(&self, label: &str, files: impl FnOnce() -> Option<u64>) -> Option<Row> {
        self.earlier
            .get(label)
            .filter(|entry| Some(entry.files) == files())
            .map(|it| it.row.clone())
    }

    /// Writes a row to disk at once.
    pub fn keep(&self, row: &Row, files: Option<u64>) -> Result<(), Error> {
        let Some((path, files)) = self.path.as_ref().zip(files) else { return Ok(()) };
        append(path, &Entry { exam: self.exam, files, row: row.clone() }).map_err(Error::at(path))
    }
}

/// The line break comes first, in case a run was killed in the middle of a line.
fn append(path: &Path, entry: &Entry) -> io::Result<()> {
    let line = format!("\n{}", serde_json::to_string(entry)?);
    File::options().create(true).append(true).open(path)?.write_all(line.as_bytes())
}

/// In the folder of feedback, or else beside a spreadsheet that is a plain file.
fn place(outputs: &Outputs) -> Option<PathBuf> {
    if let Some(out) = &outputs.feedback {
        return Some(out.join(".marks.jsonl"));
    }
    let is_plain = |path: &&Path| fs::symlink_metadata(path).ok().is_none_or(|it| it.is_file());
    let sheet =
        [&outputs.xlsx, &outputs.csv].into_iter().flat_map(Option::as_deref).find(is_plain)?;
    Some(sheet.with_file_name(format!(".{}.jsonl", sheet.file_name()?.display())))
}

/// Of all that a mark depends on besides the submission, this build of `pvz` included.
fn fingerprint(exam: &Exam, recipe: &Recipe) -> u64 {
    let mut hasher = DefaultHasher::new();
    (exam.rule_set.name(), exam.fingerprint(), format!("{:?}", exam.options)).hash(&mut hasher);
    recipe.hash_all(&mut hasher);
    env!("CARGO_PKG_VERSION").hash(&mut hasher);
    env::current_exe().iter().for_each(|own| hash_path(own, &mut hasher));
    hasher.finish()
}

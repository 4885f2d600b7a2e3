//! The marks of earlier runs, so that only what is new or changed is marked again.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    hash::{DefaultHasher, Hash, Hasher},
    io::{self, Write},
    path::{Path, PathBuf},
};

use pvz_check::Recipe;
use serde::{Deserialize, Serialize};

use super::{
    args::{Args, Class, Results},
    paper::Paper,
    row::Row,
};
use crate::{disk::files, output};

const MAX_BYTES: usize = 1 << 30;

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
    pub fn open(args: &Args, paper: &Paper<'_>, recipe: &Recipe) -> Self {
        let (path, exam) = (place(&args.results), fingerprint(args, paper, recipe));
        let read = |path: &PathBuf| files::read(path, MAX_BYTES).ok()?;
        let bytes = path.as_ref().filter(|_| !args.class.fresh).and_then(read).unwrap_or_default();
        let entries = bytes.split(|byte| *byte == b'\n').flat_map(serde_json::from_slice::<Entry>);
        let mut earlier: BTreeMap<_, _> =
            entries.map(|it| (it.row.author.label.clone(), it)).collect();
        // Only the last mark is the one whose feedback is on disk.
        earlier.retain(|_, entry| entry.exam == exam);
        if let Some(path) = path.as_ref().filter(|_| args.class.fresh) {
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

    /// Writes a row to disk at once. Failing to costs only time later, so the run goes on.
    pub fn keep(&self, row: &Row, files: Option<u64>) {
        let Some((path, files)) = self.path.as_ref().zip(files) else { return };
        if let Err(error) = append(path, &Entry { exam: self.exam, files, row: row.clone() }) {
            output::complain(&format!("cannot keep this mark in {}: {error}", path.display()));
        }
    }
}

/// The line break comes first, in case a run was killed in the middle of a line.
fn append(path: &Path, entry: &Entry) -> io::Result<()> {
    let line = format!("\n{}", serde_json::to_string(entry)?);
    File::options().create(true).append(true).open(path)?.write_all(line.as_bytes())
}

/// In the folder of feedback, or else beside a spreadsheet that is a plain file.
fn place(results: &Results) -> Option<PathBuf> {
    if let Some(out) = &results.out {
        return Some(out.join(".marks.jsonl"));
    }
    let is_plain = |path: &&Path| fs::symlink_metadata(path).ok().is_none_or(|it| it.is_file());
    let sheet =
        [&results.xlsx, &results.csv].into_iter().flat_map(Option::as_deref).find(is_plain)?;
    Some(sheet.with_file_name(format!(".{}.jsonl", sheet.file_name()?.display())))
}

/// Of all that a mark depends on besides the submission. No field is passed over with `..`, so that
/// a new option cannot be forgotten.
fn fingerprint(args: &Args, paper: &Paper<'_>, recipe: &Recipe) -> u64 {
    let Args {
        rule_set: _,
        ignore_trailing_space,
        cases,
        class,
        results,
        jobs: _,
        program: _,
        java: _,
        timeout: _,
    } = args;
    // The recipe holds the commands, the time limits and the release of Java.
    let Class { each: _, build: _, build_timeout: _, fresh: _ } = class;
    // Examples are only shrunk for those who will read them.
    let shrinks = results.json || results.out.is_some();
    let options = format!("{recipe:?} {cases:?} {ignore_trailing_space} {shrinks}");
    let mut hasher = DefaultHasher::new();
    (env!("CARGO_PKG_VERSION"), paper.rules, paper.exam.fingerprint(), options).hash(&mut hasher);
    hasher.finish()
}

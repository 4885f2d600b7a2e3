//! Moodle names what a student hands in `Name_12345_assignsubmission_file`. That is a folder, or,
//! in a download without folders, comes before `_` and the name of each file.

use std::ffi::OsStr;

const MARKER: &str = "_assignsubmission_";

/// Or a group of students.
#[derive(Clone, Debug)]
pub(super) struct Student {
    pub name: String,
    /// The default group, of those who are in no other, has none.
    pub id: Option<String>,
}

impl Student {
    pub fn named_in(entry: &str) -> Option<Self> {
        let whole = entry.split_once(MARKER)?.0;
        let is_number = |id: &str| !id.is_empty() && id.bytes().all(|digit| digit.is_ascii_digit());
        let (name, id) = whole.rsplit_once('_').filter(|(_, id)| is_number(id)).unzip();
        Some(Self { name: name.unwrap_or(whole).to_owned(), id: id.map(str::to_owned) })
    }

    /// What Moodle would call this student's folder of files.
    pub fn label(&self) -> String {
        let id = self.id.as_ref().map(|id| format!("_{id}")).unwrap_or_default();
        format!("{}{id}{MARKER}file", self.name)
    }
}

/// The name that a file had before Moodle put the student's in front of it.
pub(super) fn own_name(file: &OsStr) -> &OsStr {
    let own = file.to_str().and_then(|name| name.split_once(MARKER)?.1.split_once('_'));
    own.map(|(_, name)| name)
        .filter(|name| !matches!(*name, "" | "." | ".."))
        .map_or(file, OsStr::new)
}

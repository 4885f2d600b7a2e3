//! Moodle names what a student hands in `Name_12345_assignsubmission_file`, and perhaps more.

const MARKER: &str = "_assignsubmission_";

#[derive(Clone, Debug)]
pub(super) struct Student {
    pub name: String,
    pub id: String,
}

impl Student {
    pub fn named_in(entry: &str) -> Option<Self> {
        let (name, id) = entry.split_once(MARKER)?.0.rsplit_once('_')?;
        let is_number = !id.is_empty() && id.bytes().all(|digit| digit.is_ascii_digit());
        is_number.then(|| Self { name: name.to_owned(), id: id.to_owned() })
    }

    /// What Moodle would call this student's folder of files.
    pub fn label(&self) -> String {
        format!("{}_{}{MARKER}file", self.name, self.id)
    }
}

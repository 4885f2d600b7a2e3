//! What a person should look at in a submission's sources. None of it changes a mark.

mod game_objects;
mod rules;
mod tree;

use std::{collections::BTreeMap, fmt, path::Path};

use game_objects::GameObjects;
use pvz_commands::printable;
use serde::{Deserialize, Serialize};

/// What has been read from the sources of a program.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Inspection {
    pub remarks: Vec<Remark>,
    /// The same for two programs that differ only in comments and spacing.
    pub digest: Option<u64>,
}

impl Inspection {
    /// A sentence for each kind of remark, with where it is first made.
    pub fn summary(&self) -> impl Iterator<Item = String> {
        let mut places = BTreeMap::<Concern, Vec<&Remark>>::new();
        self.remarks.iter().for_each(|remark| places.entry(remark.kind).or_default().push(remark));
        places.into_iter().map(|(kind, all)| {
            let more =
                if all.len() > 1 { format!(" and {} more", all.len() - 1) } else { String::new() };
            format!("It has {kind}, at {}{more}.", all[0].place())
        })
    }
}

/// A section of a student's report, or nothing.
impl fmt::Display for Inspection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.remarks.is_empty() {
            return Ok(());
        }
        writeln!(f, "Look at these lines. They change no mark here, but a teacher may fail them:")?;
        self.remarks.iter().try_for_each(|it| writeln!(f, "  {}: {}", it.place(), it.kind))?;
        writeln!(f)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Remark {
    /// Within the submission.
    pub file: String,
    pub line: u32,
    pub kind: Concern,
}

/// All but the last are what the assignment forbids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Concern {
    Instanceof,
    GetClass,
    IsKind,
    ObjectList,
    AbsolutePath,
}

impl fmt::Display for Concern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Instanceof => "instanceof or its like",
            Self::GetClass => "getClass() outside equals",
            Self::IsKind => "an isX method that reveals a subclass",
            Self::ObjectList => "a method that returns a list of the game's objects",
            Self::AbsolutePath => "an absolute path",
        })
    }
}

impl Remark {
    fn place(&self) -> String {
        format!("{}:{}", printable(&self.file), self.line)
    }
}

/// The remarks on the files at `paths`, given their syntax `trees` in the same order.
pub(crate) fn remarks(trees: &str, paths: &[&Path]) -> Vec<Remark> {
    let nodes = tree::read(trees);
    let objects = GameObjects::among(&nodes);
    let mut remarks = Vec::new();
    for (unit, path) in tree::siblings(&nodes).zip(paths) {
        let file = path.display().to_string();
        let remark = |(line, kind)| Remark { file: file.clone(), line, kind };
        remarks.extend(rules::apply(unit, &objects).into_iter().map(remark));
    }
    remarks
}

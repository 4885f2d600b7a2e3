//! New kinds in a file.

use pvz_commands::{CommandError, ErrorKind};
use pvz_core::Kind;

use super::ScenarioFile;
use crate::scenario::{catalogue::MAX_NEW_KINDS, keys::NAME};

const MAX_KEY_CHARS: usize = 30;

impl ScenarioFile {
    /// Adds a kind that is like one of its own in all but its name, from which its key is made.
    ///
    /// # Errors
    ///
    /// If the name is taken or is unfit, or if the file can take no more kinds. It is then unchanged.
    pub fn add_kind(&mut self, like: &Kind, name: &str) -> Result<&'static Kind, CommandError> {
        let refusal = |cause: String| CommandError::new(ErrorKind::InvalidScenario, cause);
        let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        if let Some(owner) = self.kind(&name) {
            return Err(refusal(format!("\"{name}\" already stands for the {owner}")));
        }
        let Some((side, _)) = self.catalogue.table_of(like) else {
            return Err(refusal(format!("the scenario has no {like}")));
        };
        let path = [side.table().to_owned(), self.free_key(side.table(), &name)];
        let mut file = self.clone();
        file.write_at(&path, "like", Some(like.word().into()));
        file.write_at(&path, NAME.name, Some(name.as_str().into()));
        match file.kind(&path[1]) {
            Some(kind) if kind.name() == name => {
                *self = file;
                Ok(kind)
            }
            Some(_) => {
                let (least, most) = (NAME.range.start(), NAME.range.end());
                Err(refusal(format!("it needs a name of {least} to {most} plain characters")))
            }
            None => Err(refusal(format!("a scenario has at most {MAX_NEW_KINDS} new kinds"))),
        }
    }

    /// The letters and digits of `name` that can be typed anywhere, numbered if need be.
    fn free_key(&self, side: &str, name: &str) -> String {
        let words = name.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
        let mut stem = words.collect::<Vec<_>>().join("-").to_lowercase();
        stem.truncate(MAX_KEY_CHARS);
        let stem = if stem.is_empty() { "new" } else { &stem };
        let mut keys = [stem.to_owned()].into_iter().chain((2..).map(|it| format!("{stem}-{it}")));
        let is_written = |key: &str| self.toml.get(side).is_some_and(|it| it.get(key).is_some());
        keys.find(|key| self.kind(key).is_none() && !is_written(key)).unwrap_or_default()
    }
}

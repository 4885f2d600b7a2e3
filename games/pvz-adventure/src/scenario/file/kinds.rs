//! New kinds in a file.

use pvz_commands::{CommandError, ErrorKind};
use pvz_core::{Kind, Position};
use toml_edit::{Item, Table};

use super::{ScenarioFile, Tile, layout};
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

    /// Removes a kind that the file has added, and takes it out of the hand, the lawn and the arrivals.
    ///
    /// # Errors
    ///
    /// If the kind is built in, or another is like it. The file is then unchanged.
    pub fn remove_kind(&mut self, kind: &Kind) -> Result<(), CommandError> {
        let refusal = |cause: String| CommandError::new(ErrorKind::InvalidScenario, cause);
        let table = self.catalogue.table_of(kind).filter(|_| kind.word() != kind.original().word());
        let Some((side, key)) = table.map(|(side, key)| (side.table(), key.to_owned())) else {
            return Err(refusal(format!("the {kind} is not one of the scenario's own")));
        };
        let mut file = self.clone();
        file.take_out(kind);
        file.remove_table(side, &key);
        let is_lost = |other: &&Kind| *other != kind && file.kind(other.word()).is_none();
        if let Some(heir) = self.plants().chain(self.zombies()).find(is_lost) {
            return Err(refusal(format!("the {heir} is like the {kind}, so remove that first")));
        }
        *self = file;
        Ok(())
    }

    fn take_out(&mut self, kind: &Kind) {
        while self.packets().contains(&kind) {
            self.toggle_packet(kind);
        }
        for at in Position::lawn() {
            if matches!(self.tile(at), Tile::Filled(there, _) if there == kind) {
                self.set_tile(at, None);
                if self.guard() == Some(at) {
                    self.set_guard(None);
                }
            }
        }
        self.remove_arrivals_of(kind);
    }

    fn remove_table(&mut self, side: &str, key: &str) {
        let Some(kinds) = self.toml[side].as_table_like_mut() else { return };
        let mut comments =
            layout::comments(kinds.get(key).and_then(Item::as_table).map(Table::decor));
        if let Some(table) = kinds.get_mut(key).and_then(Item::as_table_like_mut) {
            for name in Vec::from_iter(table.iter().map(|(name, _)| name.to_owned())) {
                comments += &layout::remove(table, &name);
            }
        }
        self.append_comments(&comments);
        self.write_at(&[side.to_owned()], key, None);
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

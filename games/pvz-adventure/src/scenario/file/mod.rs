//! A scenario file as a document to look at and change.

mod boards;
mod drawn;
mod fields;
mod kinds;
mod layout;
mod perks;
mod tiles;

use std::{fmt, str::FromStr};

pub use fields::Field;
use pvz_commands::Mistake;
use pvz_core::Kind;
pub use tiles::Tile;
use toml_edit::DocumentMut;

use super::{
    catalogue::{Catalogue, Side},
    keys::VERSION,
    syntax,
    value::Value,
    version,
};
use crate::Roster;

/// A scenario file, for an editor or a generator. It displays as its text.
///
/// Any TOML is one. What has a mistake is passed over, and a change leaves all else as it was
/// written, comments and unknown keys included. [`RuleSet::read_scenario`] says whether it can be
/// played.
///
/// ```
/// use pvz_adventure::ScenarioFile;
///
/// let mut file: ScenarioFile = "version = 1\npackets = ['p'] # for now\n".parse()?;
/// file.set(None, "name", "Mine");
/// file.toggle_packet(file.kind("Wall-Nut").unwrap());
/// let text = "version = 1\nname = \"Mine\"\npackets = ['p', \"wall-nut\"] # for now\n";
/// assert_eq!(file.to_string(), text);
/// # Ok::<(), pvz_commands::Mistake>(())
/// ```
///
/// [`RuleSet::read_scenario`]: pvz_commands::RuleSet::read_scenario
#[derive(Clone, Debug)]
pub struct ScenarioFile {
    toml: DocumentMut,
    catalogue: Catalogue,
}

impl ScenarioFile {
    /// What its version has built in.
    pub fn roster(&self) -> Roster {
        version::roster(self.top())
    }

    /// Whether it is of an earlier version, which has no ground, goals, bosses or perks.
    pub fn is_outdated(&self) -> bool {
        version::is_first(self.top())
    }

    /// Makes it of the latest version. It plays as before.
    pub fn upgrade(&mut self) {
        self.write(None, "version", Some(i64::from(VERSION).into()));
    }

    /// The plants that it can name: the built-in ones as it has changed them, and then its own.
    pub fn plants(&self) -> impl Iterator<Item = &'static Kind> {
        self.catalogue.kinds(Side::Plant)
    }

    /// The zombies, likewise.
    pub fn zombies(&self) -> impl Iterator<Item = &'static Kind> {
        self.catalogue.kinds(Side::Zombie)
    }

    /// The kind that it means by a word, a name or a symbol.
    pub fn kind(&self, word: &str) -> Option<&'static Kind> {
        self.catalogue.any(word).ok()
    }

    /// No mistake is reported from here, so the source is not needed.
    fn top(&self) -> Value<'_> {
        Value::top(&self.toml, "")
    }

    /// Keeps comments that have lost their place.
    fn append_comments(&mut self, comments: &str) {
        let trailing = comments.to_owned() + self.toml.trailing().as_str().unwrap_or("");
        self.toml.set_trailing(trailing);
    }
}

impl Default for ScenarioFile {
    /// An empty file.
    fn default() -> Self {
        let toml = DocumentMut::new();
        Self { catalogue: Catalogue::salvage(Value::top(&toml, "")), toml }
    }
}

impl FromStr for ScenarioFile {
    type Err = Mistake;

    /// Fails only if `text` is not TOML.
    fn from_str(text: &str) -> Result<Self, Mistake> {
        let toml = syntax::parse(text)?.into_mut();
        Ok(Self { catalogue: Catalogue::salvage(Value::top(&toml, "")), toml })
    }
}

impl fmt::Display for ScenarioFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.toml.fmt(f)
    }
}

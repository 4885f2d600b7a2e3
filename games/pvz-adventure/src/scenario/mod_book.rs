//! A mod's scenarios.

use pvz_commands::{CommandError, ErrorKind, Listing, Mistake, ScenarioBook};
use pvz_core::Rules;

use super::{book::headed, reader};
use crate::additions::Mod;

pub struct ModBook {
    name: &'static str,
    revision: u32,
    added: Mod,
    listings: Vec<Listing>,
}

impl ModBook {
    pub fn new(
        name: &'static str,
        revision: u32,
        added: &Mod,
        scenarios: &[(&'static str, &'static str)],
    ) -> Self {
        let listings = scenarios.iter().map(|(id, text)| headed(Listing::new(id, name, text)));
        Self { name, revision, added: added.clone(), listings: listings.collect() }
    }

    /// The first battle. All are read, so that the author meets a mistake before a player does.
    pub fn opening(&self) -> Result<Rules, CommandError> {
        let refusal = |cause: String| CommandError::new(ErrorKind::InvalidScenario, cause);
        let mut first = None;
        for (index, Listing { id, source, .. }) in self.listings.iter().enumerate() {
            if self.listings[..index].iter().any(|earlier| earlier.id.eq_ignore_ascii_case(id)) {
                return Err(refusal(format!("two scenarios have the id {id}")));
            }
            let rules = self.read(source).map_err(|mistake| refusal(format!("{id}, {mistake}")))?;
            first.get_or_insert(rules);
        }
        first.ok_or_else(|| refusal(format!("the campaign {} has no scenario", self.name)))
    }
}

impl ScenarioBook for ModBook {
    fn listings(&self) -> &[Listing] {
        &self.listings
    }

    fn read(&self, text: &str) -> Result<Rules, Mistake> {
        Ok(reader::read(text, &self.added)?.named(self.name, self.revision))
    }
}

//! The perks of a file.

use pvz_core::Perk;

use super::{ScenarioFile, layout};
use crate::scenario::perks;

impl ScenarioFile {
    /// The perks that the player holds, in order.
    pub fn perks(&self) -> Vec<&'static Perk> {
        self.listed_perks().into_iter().flatten().collect()
    }

    /// Gives the player a perk, or takes it away if it is held.
    pub fn toggle_perk(&mut self, perk: &Perk) {
        let place = self.listed_perks().iter().position(|it| *it == Some(perk));
        let list = self.list("perks");
        match place {
            Some(index) => layout::remove_item(list, index),
            None => layout::insert_item(list, list.len(), perk.word().into()),
        }
    }

    fn listed_perks(&self) -> Vec<Option<&'static Perk>> {
        let names = self.top().get("perks").and_then(|it| it.items("").ok()).unwrap_or_default();
        names
            .into_iter()
            .map(|name| Some(&perks::find(name, self.roster().perks).ok()?.perk))
            .collect()
    }
}

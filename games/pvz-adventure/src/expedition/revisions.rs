//! What each revision of the expedition draws from. Saves replay them, so a released one never changes.

use pvz_core::Rules;

use crate::{
    additions::Mod,
    perks::{PerkDefinition, handicaps::HANDICAPS},
    roster::Roster,
    sites::{Pool, Tuning},
};

pub struct Revision {
    pub number: u32,
    pub roster: Roster,
    pub tuning: Tuning,
    /// What each rank adds.
    pub handicaps: &'static [PerkDefinition],
}

impl Revision {
    pub fn pool(&'static self, rules: &Rules, added: &Mod) -> Pool {
        Pool::new(rules, self.roster, &self.tuning, added)
    }
}

/// The environments and the drawn scenario files keep to this one.
pub static FIRST: Revision =
    Revision { number: 1, roster: Roster::SECOND, tuning: Tuning::FIRST, handicaps: &[] };

pub static LATEST: Revision =
    Revision { number: 2, roster: Roster::THIRD, tuning: Tuning::SECOND, handicaps: &HANDICAPS };

//! Which plants, zombies, ground and perks a released game knows.

use pvz_core::{Kind, Perk};

use crate::{
    bosses::{self, Leader},
    ground,
    perks::{self, PerkDefinition},
    plants,
    zombies::{self, REVISED_BALLOON, Recruit},
};

/// A frozen list of what a game can hold. A run's draws, the names that a scenario reserves and an
/// agent's actions all follow from one, so a new kind changes none of them.
///
/// ```
/// assert_eq!(pvz_adventure::Roster::FIRST.plants().count(), 14);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roster {
    // New kinds are registered last, so a roster is the start of each list.
    plants: usize,
    zombies: usize,
    bosses: usize,
    ground: usize,
    perks: usize,
    /// These take the place of the zombies with their names.
    revised: &'static [&'static Kind],
}

impl Roster {
    /// The kinds of `siege`, of scenario files of version 1, and of the `-v0` environments.
    pub const FIRST: Self =
        Self { plants: 14, zombies: 10, bosses: 0, ground: 0, perks: 0, revised: &[] };

    /// The kinds and perks of `expedition`, and of scenario files of version 2.
    pub const SECOND: Self = Self {
        plants: 16,
        zombies: 10,
        bosses: 3,
        ground: 3,
        perks: 22,
        revised: &[&REVISED_BALLOON],
    };

    /// Its plants, with the figures that they have unless a scenario or a perk changes them.
    pub fn plants(self) -> impl Iterator<Item = &'static Kind> + Clone {
        plants::ALL[..self.plants].iter().copied()
    }

    /// Its zombies, likewise, with the bosses last.
    pub fn zombies(self) -> impl Iterator<Item = &'static Kind> + Clone {
        let bosses = self.leaders().iter().map(|leader| leader.kind);
        self.recruits().map(|recruit| recruit.kind).chain(bosses)
    }

    /// What a tile can be besides grass.
    pub fn ground(self) -> impl Iterator<Item = &'static Kind> + Clone {
        ground::ALL[..self.ground].iter().copied()
    }

    /// Its perks.
    pub fn perks(self) -> impl Iterator<Item = &'static Perk> + Clone {
        self.perk_definitions().iter().map(|rule| &rule.perk)
    }

    pub(crate) fn recruits(self) -> impl Iterator<Item = Recruit> + Clone {
        zombies::ALL[..self.zombies].iter().map(move |&recruit| {
            let revised = self.revised.iter().copied().find(|kind| *kind == recruit.kind);
            Recruit { kind: revised.unwrap_or(recruit.kind), ..recruit }
        })
    }

    pub(crate) fn leaders(self) -> &'static [&'static Leader] {
        &bosses::ALL[..self.bosses]
    }

    pub(crate) fn perk_definitions(self) -> &'static [&'static PerkDefinition] {
        &perks::ALL[..self.perks]
    }
}

//! Which plants, zombies, ground and perks a game knows.

mod released;

use pvz_core::{Kind, Perk};

use crate::{
    bosses::{self, Leader},
    ground,
    perks::{self, PerkDefinition},
    plants,
    zombies::{self, Recruit},
};

/// A list of kinds and perks. A run's draws and an agent's actions follow from the one that they were
/// released with, so a kind that is added later changes neither.
///
/// ```
/// assert_eq!(pvz_adventure::Roster::FIRST.plants().count(), 14);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Roster {
    plants: &'static [&'static Kind],
    recruits: &'static [Recruit],
    pub(crate) leaders: &'static [&'static Leader],
    ground: &'static [&'static Kind],
    pub(crate) perks: &'static [&'static PerkDefinition],
}

impl Roster {
    /// All that is built in, which a scenario file of version 2 can name. Later releases add to it.
    pub const ALL: Self = Self {
        plants: plants::ALL,
        recruits: zombies::ALL,
        leaders: bosses::ALL,
        ground: ground::ALL,
        perks: perks::ALL,
    };

    /// Its plants, with the figures that they have unless a scenario or a perk changes them.
    pub fn plants(self) -> impl Iterator<Item = &'static Kind> + Clone {
        self.plants.iter().copied()
    }

    /// Its zombies, likewise, with the bosses last.
    pub fn zombies(self) -> impl Iterator<Item = &'static Kind> + Clone {
        let bosses = self.leaders.iter().map(|leader| leader.kind);
        self.recruits.iter().map(|recruit| recruit.kind).chain(bosses)
    }

    /// What a tile can be besides grass.
    pub fn ground(self) -> impl Iterator<Item = &'static Kind> + Clone {
        self.ground.iter().copied()
    }

    /// Its perks.
    pub fn perks(self) -> impl Iterator<Item = &'static Perk> + Clone {
        self.perks.iter().map(|definition| &definition.perk)
    }

    /// A zombie's place in a run, which is estimated for one that is not listed.
    pub(crate) fn recruit(self, kind: &'static Kind) -> Recruit {
        let listed = self.recruits.iter().find(|recruit| recruit.kind == kind);
        listed.map_or_else(|| Recruit::from(kind), |listed| Recruit { kind, ..*listed })
    }
}

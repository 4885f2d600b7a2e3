//! Which plants and zombies a released game knows.

use pvz_core::Kind;

use crate::{
    plants,
    zombies::{self, Recruit},
};

/// A frozen list of plants and zombies. A siege's draws, the names that a scenario reserves and an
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
}

impl Roster {
    /// The kinds of `siege`, of scenario files of version 1, and of the `-v0` environments.
    pub const FIRST: Self = Self { plants: 14, zombies: 10 };

    /// Its plants, with the figures that they have unless a scenario changes them.
    pub fn plants(self) -> impl Iterator<Item = &'static Kind> + Clone {
        plants::ALL[..self.plants].iter().copied()
    }

    /// Its zombies, likewise.
    pub fn zombies(self) -> impl Iterator<Item = &'static Kind> + Clone {
        self.recruits().iter().map(|recruit| recruit.kind)
    }

    pub(crate) fn recruits(self) -> &'static [Recruit] {
        &zombies::ALL[..self.zombies]
    }
}

//! The zombies, a file each.

mod balloon;
mod dancer;
mod football;
mod giant;
mod screen_door;
mod standard;
mod vaulter;

use balloon::BALLOON;
pub use balloon::REVISED_BALLOON;
use dancer::DANCER;
use football::FOOTBALL;
use giant::GIANT;
use pvz_core::Kind;
use screen_door::SCREEN_DOOR;
use standard::{BUCKETHEAD, EXPLOSIVE, SPORTY};
pub use standard::{ZOMBIE, common_zombie};
use vaulter::VAULTER;

/// A kind of zombie, with its place in a run.
#[derive(Clone, Copy)]
pub struct Recruit {
    pub kind: &'static Kind,
    /// What it takes out of a battle's budget.
    pub threat: u32,
    /// The first battle that may send it, counted from 1.
    pub debut: u32,
}

/// A new zombie goes last, where it is in no [`Roster`](crate::Roster) that has been released.
pub static ALL: &[Recruit] = &[
    Recruit { kind: &ZOMBIE, threat: 5, debut: 1 },
    Recruit { kind: &BUCKETHEAD, threat: 6, debut: 1 },
    Recruit { kind: &SPORTY, threat: 4, debut: 1 },
    Recruit { kind: &EXPLOSIVE, threat: 6, debut: 2 },
    Recruit { kind: &VAULTER, threat: 7, debut: 1 },
    Recruit { kind: &SCREEN_DOOR, threat: 10, debut: 2 },
    Recruit { kind: &BALLOON, threat: 22, debut: 3 },
    Recruit { kind: &FOOTBALL, threat: 16, debut: 3 },
    Recruit { kind: &GIANT, threat: 20, debut: 4 },
    Recruit { kind: &DANCER, threat: 13, debut: 2 },
];

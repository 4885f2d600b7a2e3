//! The zombies, a file each.

mod balloon;
mod dancer;
mod football;
mod giant;
mod recruit;
mod screen_door;
mod standard;
mod vaulter;

pub use balloon::{BALLOON, REVISED_BALLOON};
pub use dancer::DANCER;
pub use football::FOOTBALL;
pub use giant::GIANT;
pub use recruit::Recruit;
pub use screen_door::SCREEN_DOOR;
pub use standard::{BUCKETHEAD, EXPLOSIVE, SPORTY, ZOMBIE, common_zombie};
pub use vaulter::VAULTER;

/// Each with its threat and its debut.
pub const ALL: &[Recruit] = &[
    Recruit::new(&ZOMBIE, 5, 1),
    Recruit::new(&BUCKETHEAD, 6, 1),
    Recruit::new(&SPORTY, 4, 1),
    Recruit::new(&EXPLOSIVE, 6, 2),
    Recruit::new(&VAULTER, 7, 1),
    Recruit::new(&SCREEN_DOOR, 10, 2),
    Recruit::new(&REVISED_BALLOON, 22, 3),
    Recruit::new(&FOOTBALL, 16, 3),
    Recruit::new(&GIANT, 20, 4),
    Recruit::new(&DANCER, 13, 2),
];

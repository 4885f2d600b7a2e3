//! The standard zombies, with Adventure's answers to them.

use pvz_core::{GameStatus, Kind, zombies};

use crate::plants::{CHOMPER, PEASHOOTER, POTATO_MINE, REPEATER, SPIKEWEED, THREEPEATER, WALL_NUT};

pub static ZOMBIE: Kind = Kind::like(&zombies::ZOMBIE).answered_by(&[&PEASHOOTER, &THREEPEATER]);

pub static BUCKETHEAD: Kind =
    Kind::like(&zombies::BUCKETHEAD).answered_by(&[&POTATO_MINE, &CHOMPER, &REPEATER]);

pub static SPORTY: Kind =
    Kind::like(&zombies::SPORTY).answered_by(&[&SPIKEWEED, &WALL_NUT, &THREEPEATER]);

pub static EXPLOSIVE: Kind = Kind::like(&zombies::EXPLOSIVE)
    .described_as(
        "explodes if shot or blasted dead, for 3 to plants around it. Jaws and spikes are safe",
    )
    .answered_by(&[&CHOMPER, &SPIKEWEED, &REPEATER]);

/// The Zombie of a game, to which a scenario may have given other figures.
pub fn common_zombie(game: &dyn GameStatus) -> &'static Kind {
    game.rules().zombies().find(ZOMBIE.word()).unwrap_or(&ZOMBIE)
}

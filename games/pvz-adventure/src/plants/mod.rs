//! The plants, a file each.

mod cactus;
mod chomper;
mod garlic;
mod gust;
mod jalapeno;
mod melon_pult;
mod potato_mine;
mod repeater;
mod snow_pea;
mod spikeweed;
mod standard;
mod sunflower;
mod threepeater;
mod torchwood;

pub use cactus::CACTUS;
pub use chomper::CHOMPER;
pub use garlic::GARLIC;
pub use gust::GUST;
pub use jalapeno::JALAPENO;
pub use melon_pult::MELON_PULT;
pub use potato_mine::POTATO_MINE;
use pvz_core::Kind;
pub use repeater::REPEATER;
pub use snow_pea::SNOW_PEA;
pub use spikeweed::SPIKEWEED;
pub use standard::{CHERRY_BOMB, PEASHOOTER, WALL_NUT};
pub use sunflower::SUNFLOWER;
pub use threepeater::THREEPEATER;
pub use torchwood::TORCHWOOD;

pub const ALL: &[&Kind] = &[
    &SUNFLOWER,
    &PEASHOOTER,
    &WALL_NUT,
    &CHERRY_BOMB,
    &SNOW_PEA,
    &REPEATER,
    &THREEPEATER,
    &TORCHWOOD,
    &MELON_PULT,
    &POTATO_MINE,
    &CHOMPER,
    &SPIKEWEED,
    &JALAPENO,
    &GARLIC,
    &CACTUS,
    &GUST,
];

//! What a tile can be besides grass, a file each.

mod gravestone;
mod mud;
mod paving;

pub use gravestone::GRAVESTONE;
pub use mud::MUD;
pub use paving::PAVING;
use pvz_core::Kind;

pub const ALL: &[&Kind] = &[&GRAVESTONE, &PAVING, &MUD];

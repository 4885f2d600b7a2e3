//! What a tile can be besides grass, a file each.

mod gravestone;
mod mud;
mod paving;

pub use gravestone::GRAVESTONE;
pub use mud::MUD;
pub use paving::PAVING;
use pvz_core::Kind;

/// New ground goes last, where it is in no [`Roster`](crate::Roster) that has been released.
pub static ALL: &[&Kind] = &[&GRAVESTONE, &PAVING, &MUD];

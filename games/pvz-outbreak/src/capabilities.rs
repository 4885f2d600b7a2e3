//! What things can do, or have done to them. Actors ask these, and never what a thing is.

use pvz_core::Capability;

/// Draws attacks from all four sides.
pub static PREY: Capability = Capability::new("prey");
/// Is picked up by the gardener.
pub static PORTABLE: Capability = Capability::new("portable");
/// Deals its kind's damage in its holder's hands.
pub static WEAPON: Capability = Capability::new("weapon");
/// Can be made into something better.
pub static CRAFTABLE: Capability = Capability::new("craftable");
/// Can be used up from the inventory.
pub static CONSUMABLE: Capability = Capability::new("consumable");
/// Takes a jump to get onto. Using this attempts the jump.
pub static HIGH_GROUND: Capability = Capability::new("high ground");
/// Can be put to rest with `dig`.
pub static BURIABLE: Capability = Capability::new("buriable");
/// Can be destroyed while it is dormant.
pub static SMASHABLE: Capability = Capability::new("smashable");
/// Can be hurried along while it is unripe.
pub static FERTILISABLE: Capability = Capability::new("fertilisable");
/// Yields food once it is ripe.
pub static HARVESTABLE: Capability = Capability::new("harvestable");
/// Can be eaten where it stands once it is ripe.
pub static EDIBLE: Capability = Capability::new("edible");

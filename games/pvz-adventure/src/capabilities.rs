//! What plants, zombies and perks may know of each other. Give a kind of your own those that apply,
//! with [`Kind::with_capabilities`](pvz_core::Kind::with_capabilities), and the perks work on it.

use pvz_core::{Capability, Element, GameWorld, ObjectId, Status};

const CHILL_CYCLES: u32 = 4;

/// What ice inflicts.
pub static CHILLED: Status = Status::new("chilled", "acts only every other cycle").stalling();

/// A shot that chills.
pub static ICE: Element = Element::new("ice").inflicting(&CHILLED, CHILL_CYCLES);
/// A shot that burns.
pub static FIRE: Element = Element::new("fire");
/// A shot that comes down from above.
pub static LOB: Element = Element::new("lob");

/// It cannot be swallowed.
pub static HUGE: Capability = Capability::new("huge");
/// Plain peas do nothing to it, so a run must offer one of its answers.
pub static PEA_PROOF: Capability = Capability::new("pea-proof");
/// It floats over the lawn, where only its [answers](pvz_core::Kind::answered_by) are taken to harm it.
pub static FLYING: Capability = Capability::new("flying");
/// The battle is won when the last of these falls.
pub(crate) static BOSS: Capability = Capability::new("boss");
/// The battle uses this as each turn starts.
pub(crate) static KEEPS_TURNS: Capability = Capability::new("keeps turns");
/// Zombies can rise from it.
pub(crate) static GRAVE: Capability = Capability::new("grave");
/// It holds up walkers.
pub(crate) static STICKY: Capability = Capability::new("sticky");

/// It earns suncoins, as a sunflower does.
pub static MAKES_SUN: Capability = Capability::new("makes sun");
/// It shoots peas along a row.
pub static SHOOTS_PEAS: Capability = Capability::new("shoots peas");
/// Its shots come down from above.
pub static LOBS: Capability = Capability::new("lobs");
/// It chills what it hits.
pub static CHILLS: Capability = Capability::new("chills");
/// It sets fire to the peas that pass it.
pub static LIGHTS_PEAS: Capability = Capability::new("lights peas");
/// It is there to be bitten.
pub static WALL: Capability = Capability::new("wall");
/// It harms by a blast.
pub static BLASTS: Capability = Capability::new("blasts");
/// It blasts by itself, soon after it is planted.
pub static FUSED: Capability = Capability::new("fused");
/// It goes off when a zombie reaches it.
pub static MINE: Capability = Capability::new("mine");
/// It swallows a zombie whole.
pub static SWALLOWS: Capability = Capability::new("swallows");
/// It harms the zombies that walk over it.
pub static SPIKES: Capability = Capability::new("spikes");
/// It blows zombies back.
pub static BLOWS: Capability = Capability::new("blows");

/// Does what ice does.
pub fn chill(world: &mut dyn GameWorld, zombie: ObjectId) {
    world.give_status(zombie, &CHILLED, Some(CHILL_CYCLES));
}

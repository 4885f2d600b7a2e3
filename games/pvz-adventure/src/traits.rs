//! What plants, zombies and perks may know of each other.

use pvz_core::{Capability, Element, GameWorld, ObjectId, Status};

const CHILL_CYCLES: u32 = 4;

pub static CHILLED: Status = Status::new("chilled", "acts only every other cycle").stalling();

pub static ICE: Element = Element::new("ice").inflicting(&CHILLED, CHILL_CYCLES);
pub static FIRE: Element = Element::new("fire");
/// A shot that comes down from above.
pub static LOB: Element = Element::new("lob");

/// It cannot be swallowed.
pub static HUGE: Capability = Capability::new("huge");
/// Plain peas do nothing to it, so a run must offer one of its answers.
pub static PEA_PROOF: Capability = Capability::new("pea-proof");
pub static FLYING: Capability = Capability::new("flying");
/// The battle is won when the last of these falls.
pub static BOSS: Capability = Capability::new("boss");
/// The battle uses this as each turn starts.
pub static KEEPS_TURNS: Capability = Capability::new("keeps turns");
/// Zombies can rise from it.
pub static GRAVE: Capability = Capability::new("grave");
/// It holds up walkers.
pub static STICKY: Capability = Capability::new("sticky");

pub static MAKES_SUN: Capability = Capability::new("makes sun");
pub static SHOOTS_PEAS: Capability = Capability::new("shoots peas");
pub static LOBS: Capability = Capability::new("lobs");
pub static CHILLS: Capability = Capability::new("chills");
pub static LIGHTS_PEAS: Capability = Capability::new("lights peas");
pub static WALL: Capability = Capability::new("wall");
pub static BLASTS: Capability = Capability::new("blasts");
/// It blasts by itself, soon after it is planted.
pub static FUSED: Capability = Capability::new("fused");
pub static MINE: Capability = Capability::new("mine");
pub static SWALLOWS: Capability = Capability::new("swallows");
pub static SPIKES: Capability = Capability::new("spikes");
pub static BLOWS: Capability = Capability::new("blows");

/// Does what ice does.
pub fn chill(world: &mut dyn GameWorld, zombie: ObjectId) {
    world.give_status(zombie, &CHILLED, Some(CHILL_CYCLES));
}

//! What plants and zombies may know of each other.

use pvz_core::{Capability, Element, Status};

const CHILL_CYCLES: u32 = 4;

static CHILLED: Status = Status::new("chilled", "acts only every other cycle").stalling();

pub static ICE: Element = Element::new("ice").inflicting(&CHILLED, CHILL_CYCLES);
pub static FIRE: Element = Element::new("fire");
/// A shot that comes down from above.
pub static LOB: Element = Element::new("lob");

/// It cannot be swallowed.
pub static HUGE: Capability = Capability::new("huge");
/// Plain peas do nothing to it, so a siege must offer one of its answers.
pub static PEA_PROOF: Capability = Capability::new("pea-proof");

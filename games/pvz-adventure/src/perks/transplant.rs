use pvz_core::{ObjectView, Perk};

use super::{Effect, PerkDefinition};

const PERK: Perk = Perk::new(
    "Transplant",
    "transplant",
    "Digging up a plant from an earlier turn gives back all that it cost.",
);

pub static TRANSPLANT: PerkDefinition = PerkDefinition::new(PERK, &Transplant).ignoring_hits();

struct Transplant;

impl Effect for Transplant {
    fn refund(&self, plant: ObjectView<'_>) -> u32 {
        if plant.age() > 0 { plant.kind().cost() } else { 0 }
    }
}

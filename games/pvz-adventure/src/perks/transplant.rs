use pvz_core::{ObjectView, Perk};

use super::{Effect, Hooks, PerkDefinition};

const PERK: Perk = Perk::new(
    "Transplant",
    "transplant",
    "Digging up a plant from an earlier turn gives back all that it cost.",
);

pub static TRANSPLANT: PerkDefinition =
    PerkDefinition::new(PERK, &Transplant { refunds_gifts: true }).only(Hooks::REFUND);

pub static REVISED_TRANSPLANT: PerkDefinition = TRANSPLANT
    .revised("Digging up a plant that you bought in an earlier turn gives back its cost.")
    .doing(&Transplant { refunds_gifts: false });

struct Transplant {
    refunds_gifts: bool,
}

impl Effect for Transplant {
    fn refund(&self, plant: ObjectView<'_>, was_bought: bool) -> u32 {
        if plant.age() > 0 && (was_bought || self.refunds_gifts) { plant.kind().cost() } else { 0 }
    }
}

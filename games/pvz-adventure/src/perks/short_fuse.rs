use pvz_core::{Kind, Perk};

use super::{Effect, Figures, Hooks, PerkDefinition};
use crate::capabilities::FUSED;

const SAVING: u32 = 30;
const WEAKENING: u16 = 4;
const PERK: Perk = Perk::new(
    "Short Fuse",
    "short-fuse",
    "Cherries and jalapenos cost 30 less and are back next turn, but deal 4 less.",
);

pub static SHORT_FUSE: PerkDefinition =
    PerkDefinition::new(PERK, &ShortFuse).only(Hooks::CHANGE).needing(&[&FUSED]);

struct ShortFuse;

impl Effect for ShortFuse {
    fn change(&self, plant: &Kind, figures: &mut Figures) {
        if plant.can(&FUSED) {
            figures.cost = figures.cost.saturating_sub(SAVING);
            figures.damage = figures.damage.saturating_sub(WEAKENING);
            figures.recharge = figures.recharge.min(1);
        }
    }
}

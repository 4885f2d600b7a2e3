use pvz_core::{Kind, KindDraft, Perk};

use super::{Effect, PerkRule};
use crate::traits::FUSED;

const SAVING: u32 = 30;
const WEAKENING: u16 = 4;
const PERK: Perk = Perk::new(
    "Short Fuse",
    "short-fuse",
    "Cherries and jalapenos cost 30 less and are back next turn, but deal 4 less.",
);

pub static SHORT_FUSE: PerkRule = PerkRule::new(PERK, &ShortFuse).needing(&[&FUSED]);

struct ShortFuse;

impl Effect for ShortFuse {
    fn change(&self, plant: &Kind, draft: &mut KindDraft) {
        if plant.can(&FUSED) {
            draft.cost = draft.cost.saturating_sub(SAVING);
            draft.damage = draft.damage.saturating_sub(WEAKENING);
            draft.recharge = draft.recharge.min(1);
        }
    }
}

use pvz_core::{GameWorld, Perk};

use super::{Effect, PerkDefinition};

const MOST: u32 = 40;
const PRICE: u32 = 10;
const PERK: Perk = Perk::new(
    "Interest",
    "interest",
    "Unspent suncoins grow by half each turn, by up to 40. The sky gives 10 less.",
);

pub static INTEREST: PerkDefinition = PerkDefinition::new(PERK, &Interest).ignoring_hits();

struct Interest;

impl Effect for Interest {
    fn sky(&self, usual: u32) -> u32 {
        usual.saturating_sub(PRICE)
    }

    fn on_turn_end(&self, world: &mut dyn GameWorld) {
        world.add_coins((world.coins() / 2).min(MOST).cast_signed());
    }
}

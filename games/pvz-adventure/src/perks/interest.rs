use pvz_core::{GameWorld, Perk};

use super::{Effect, Hooks, PerkDefinition, Price};

const MOST: u32 = 40;
const PERK: Perk = Perk::new(
    "Interest",
    "interest",
    "Unspent suncoins grow by half each turn, by up to 40. The sky gives 10 less.",
);

pub static INTEREST: PerkDefinition =
    PerkDefinition::new(PERK, &Interest).only(Hooks::ON_TURN_END).at(Price::in_sky(10));

struct Interest;

impl Effect for Interest {
    fn on_turn_end(&self, world: &mut dyn GameWorld) {
        world.add_coins((world.coins() / 2).min(MOST).cast_signed());
    }
}

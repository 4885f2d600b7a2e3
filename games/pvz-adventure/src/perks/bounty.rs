use pvz_core::{Cause, GameWorld, Perk, Subject, zombies::HOSTILE};

use super::{Effect, Hooks, PerkDefinition, Price};

const REWARD: u32 = 10;
const PERK: Perk = Perk::new(
    "Bounty",
    "bounty",
    "Each zombie that dies gives 10 suncoins. The sky gives 10 less.",
);

pub static BOUNTY: PerkDefinition =
    PerkDefinition::new(PERK, &Bounty).only(Hooks::ON_DEATH).at(Price::in_sky(10));

struct Bounty;

impl Effect for Bounty {
    fn on_death(&self, world: &mut dyn GameWorld, who: Subject, _: Cause) {
        if who.kind.can(&HOSTILE) {
            world.collect(who.position, REWARD);
        }
    }
}

use pvz_core::{Attack, GameWorld, Perk, Subject};

use super::{Effect, Hooks, PerkDefinition, Price};
use crate::capabilities::{LOB, LOBS, chill};

const PERK: Perk = Perk::new(
    "Winter Melon",
    "winter-melon",
    "Melons chill all that they hit or splash. Melon-pults cost 10 more.",
);

pub static WINTER_MELON: PerkDefinition = PerkDefinition::new(PERK, &WinterMelon)
    .only(Hooks::ON_HIT)
    .needing(&[&LOBS])
    .at(Price::on(&LOBS, 10));

struct WinterMelon;

impl Effect for WinterMelon {
    fn on_hit(&self, world: &mut dyn GameWorld, target: Subject, attack: &Attack) {
        if attack.element == Some(&LOB) {
            chill(world, target.id);
        }
    }
}

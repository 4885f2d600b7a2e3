use pvz_core::{Attack, GameWorld, Kind, Perk, Subject};

use super::{Effect, Figures, PerkDefinition};
use crate::capabilities::{LOB, LOBS, chill};

const PRICE: u32 = 10;
const PERK: Perk = Perk::new(
    "Winter Melon",
    "winter-melon",
    "Melons chill all that they hit or splash. Melon-pults cost 10 more.",
);

pub static WINTER_MELON: PerkDefinition =
    PerkDefinition::new(PERK, &WinterMelon).only_hearing_hits().needing(&[&LOBS]);

struct WinterMelon;

impl Effect for WinterMelon {
    fn change(&self, plant: &Kind, figures: &mut Figures) {
        if plant.can(&LOBS) {
            figures.cost += PRICE;
        }
    }

    fn on_hit(&self, world: &mut dyn GameWorld, target: Subject, attack: &Attack) {
        if attack.element == Some(&LOB) {
            chill(world, target.id);
        }
    }
}

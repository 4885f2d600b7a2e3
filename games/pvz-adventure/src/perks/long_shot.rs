use pvz_core::{Attack, Kind, ObjectView, Perk};

use super::{Effect, Figures, PerkDefinition};
use crate::capabilities::SHOOTS_PEAS;

const RANGE: i8 = 6;
const PRICE: u32 = 10;
const PERK: Perk = Perk::new(
    "Long Shot",
    "long-shot",
    "Peas deal 1 more from 6 tiles or further. Their shooters cost 10 more.",
);

pub static LONG_SHOT: PerkDefinition =
    PerkDefinition::new(PERK, &LongShot).only_altering_hits().needing(&[&SHOOTS_PEAS]);

struct LongShot;

impl Effect for LongShot {
    fn change(&self, plant: &Kind, figures: &mut Figures) {
        if plant.can(&SHOOTS_PEAS) {
            figures.cost += PRICE;
        }
    }

    fn alter_hit(&self, target: ObjectView<'_>, attack: &mut Attack) {
        let shooter = attack.attacker;
        if shooter.kind.can(&SHOOTS_PEAS) && target.position().col - shooter.position.col >= RANGE {
            attack.damage = attack.damage.saturating_add(1);
        }
    }
}

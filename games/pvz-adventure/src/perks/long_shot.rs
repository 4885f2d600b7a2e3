use pvz_core::{Attack, ObjectView, Perk};

use super::{Effect, Hooks, PerkDefinition, Price};
use crate::capabilities::SHOOTS_PEAS;

const RANGE: i8 = 6;
const PERK: Perk = Perk::new(
    "Long Shot",
    "long-shot",
    "Peas deal 1 more from 6 tiles or further. Their shooters cost 10 more.",
);

pub static LONG_SHOT: PerkDefinition = PerkDefinition::new(PERK, &LongShot)
    .only(Hooks::ALTER_HIT)
    .needing(&[&SHOOTS_PEAS])
    .at(Price::on(&SHOOTS_PEAS, 10));

struct LongShot;

impl Effect for LongShot {
    fn alter_hit(&self, target: ObjectView<'_>, attack: &mut Attack) {
        let shooter = attack.attacker;
        if shooter.kind.can(&SHOOTS_PEAS) && target.position().col - shooter.position.col >= RANGE {
            attack.damage = attack.damage.saturating_add(1);
        }
    }
}

use pvz_core::{Attack, ObjectView, Perk};

use super::{Effect, Hooks, PerkDefinition};
use crate::capabilities::SHOOTS_PEAS;

const RANGE: i8 = 2;
const PERK: Perk = Perk::new(
    "Point Blank",
    "point-blank",
    "Peas deal 1 more to a zombie within 2 tiles of their shooter.",
);

pub static POINT_BLANK: PerkDefinition =
    PerkDefinition::new(PERK, &PointBlank).only(Hooks::ALTER_HIT).needing(&[&SHOOTS_PEAS]);

struct PointBlank;

impl Effect for PointBlank {
    fn alter_hit(&self, target: ObjectView<'_>, attack: &mut Attack) {
        let shooter = attack.attacker;
        if shooter.kind.can(&SHOOTS_PEAS) && target.position().col - shooter.position.col <= RANGE {
            attack.damage = attack.damage.saturating_add(1);
        }
    }
}

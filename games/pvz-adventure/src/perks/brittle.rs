use pvz_core::{Attack, Manner, ObjectView, Perk};

use super::{Effect, Hooks, PerkDefinition};
use crate::capabilities::{CHILLED, CHILLS};

const PERK: Perk =
    Perk::new("Brittle", "brittle", "A chilled zombie takes double from all but peas and melons.");

pub static BRITTLE: PerkDefinition =
    PerkDefinition::new(PERK, &Brittle).only(Hooks::ALTER_HIT).needing(&[&CHILLS]);

struct Brittle;

impl Effect for Brittle {
    fn alter_hit(&self, target: ObjectView<'_>, attack: &mut Attack) {
        if attack.manner != Manner::Shot && target.is(&CHILLED) {
            attack.damage = attack.damage.saturating_mul(2);
        }
    }
}

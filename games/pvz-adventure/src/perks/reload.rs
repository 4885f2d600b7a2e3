use pvz_core::{Attack, GameWorld, Kind, Perk, Subject};

use super::{Effect, Figures, PerkDefinition};
use crate::capabilities::MINE;

const PRICE: u32 = 20;
const PERK: Perk =
    Perk::new("Reload", "reload", "A mine that goes off grows back, unarmed. Mines cost 20 more.");

pub static RELOAD: PerkDefinition =
    PerkDefinition::new(PERK, &Reload).only_hearing_hits().needing(&[&MINE]);

struct Reload;

impl Effect for Reload {
    fn change(&self, plant: &Kind, figures: &mut Figures) {
        if plant.can(&MINE) {
            figures.cost += PRICE;
        }
    }

    fn on_hit(&self, world: &mut dyn GameWorld, _: Subject, attack: &Attack) {
        if attack.attacker.kind.can(&MINE) {
            world.spawn(attack.attacker.kind, attack.attacker.position);
        }
    }
}

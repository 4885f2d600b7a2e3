use pvz_core::{Attack, GameWorld, Perk, Subject};

use super::{Effect, Hooks, PerkDefinition, Price};
use crate::capabilities::MINE;

const PERK: Perk =
    Perk::new("Reload", "reload", "A mine that goes off grows back, unarmed. Mines cost 20 more.");

pub static RELOAD: PerkDefinition = PerkDefinition::new(PERK, &Reload)
    .only(Hooks::ON_HIT)
    .needing(&[&MINE])
    .at(Price::on(&MINE, 20));

struct Reload;

impl Effect for Reload {
    fn on_hit(&self, world: &mut dyn GameWorld, _: Subject, attack: &Attack) {
        if attack.attacker.kind.can(&MINE) {
            world.spawn(attack.attacker.kind, attack.attacker.position);
        }
    }
}

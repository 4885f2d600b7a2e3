use pvz_core::{Attack, Direction, GameAction, GameWorld, Manner, Perk, Subject};

use super::{Effect, Hooks, PerkDefinition, Price};
use crate::capabilities::WALL;

const DAMAGE: u16 = 1;
const PERK: Perk = Perk::new(
    "Thorns",
    "thorns",
    "A wall-nut deals 1 to whoever bites it. Wall-nuts cost 10 more.",
);

pub static THORNS: PerkDefinition = PerkDefinition::new(PERK, &Thorns)
    .only(Hooks::ON_HIT)
    .needing(&[&WALL])
    .at(Price::on(&WALL, 10));

struct Thorns;

impl Effect for Thorns {
    fn on_hit(&self, world: &mut dyn GameWorld, target: Subject, attack: &Attack) {
        if attack.manner == Manner::Bite && target.kind.can(&WALL) {
            world.queue_action(&Thorns, target);
        }
    }
}

/// The prick is an action of its own, so that other perks hear of it.
impl GameAction for Thorns {
    fn execute(&self, world: &mut dyn GameWorld, wall: Subject) {
        let prick = Attack::new(wall, Manner::Blow, DAMAGE).told_as("pricks");
        world.plant_attack(wall.position.step(Direction::Right), &prick);
    }
}

use pvz_core::{
    Attack, Choice, GameStatus, GameWorld, Manner, Obstacle, Order, OrderRule, Position,
    zombies::HOSTILE,
};

use super::{facing, gardener};
use crate::{
    statuses::{DORMANT, INVINCIBLE},
    surroundings::{blow_damage, is_high_ground},
};

const HIGH_GROUND_BONUS: u16 = 1;

pub static ATTACK: Order =
    Order::new("attack", "hit a zombie beside you with your best weapon", &Strike)
        .choosing("direction", Choice::DIRECTIONS)
        .shortened_to(&["at"]);

struct Strike;

impl OrderRule for Strike {
    fn check(&self, game: &dyn GameStatus, choice: Choice) -> Result<(), Obstacle> {
        plan(game, choice).map(drop)
    }

    fn perform(&self, world: &mut dyn GameWorld, choice: Choice) {
        if let Ok((at, attack)) = plan(world, choice) {
            world.plant_attack(at, &attack);
        }
    }
}

fn plan(game: &dyn GameStatus, choice: Choice) -> Result<(Position, Attack), Obstacle> {
    let fighter = gardener(game)?;
    let target = game.occupant(facing(fighter, choice)).filter(|it| it.can(&HOSTILE));
    let target = target.ok_or(Obstacle::new("there is no zombie there"))?;
    if target.is(&DORMANT) {
        return Err(Obstacle::because(target.kind(), "is safe in its shell; smash it instead"));
    }
    let damage = if fighter.is(&INVINCIBLE) {
        Attack::LETHAL
    } else if is_high_ground(game, fighter.position()) {
        blow_damage(fighter) + HIGH_GROUND_BONUS
    } else {
        blow_damage(fighter)
    };
    Ok((target.position(), Attack::new(fighter.subject(), Manner::Blow, damage)))
}

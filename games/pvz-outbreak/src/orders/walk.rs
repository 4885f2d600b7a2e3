use pvz_core::{Choice, GameStatus, GameWorld, ObjectId, Obstacle, Order, OrderRule, Position};

use super::{facing, gardener};
use crate::{
    capabilities::{HIGH_GROUND, PORTABLE},
    surroundings::find,
};

pub static MOVE: Order = Order::new("move", "take a step, and pick up what lies there", &Walk)
    .choosing("direction", Choice::DIRECTIONS)
    .shortened_to(&["m"]);

struct Walk;

impl OrderRule for Walk {
    fn check(&self, game: &dyn GameStatus, choice: Choice) -> Result<(), Obstacle> {
        plan(game, choice).map(drop)
    }

    fn perform(&self, world: &mut dyn GameWorld, choice: Choice) {
        let Ok((walker, to)) = plan(world, choice) else { return };
        match find(world, to, &HIGH_GROUND).map(|it| it.id()) {
            Some(ground) => world.use_capability(walker, &HIGH_GROUND, ground),
            None => world.move_to(walker, to),
        };
        if world.object(walker).is_some_and(|it| it.position() == to) {
            let lying = world.objects_at(to).filter(|it| it.can(&PORTABLE)).map(|it| it.id());
            for item in lying.collect::<Vec<_>>() {
                world.use_capability(walker, &PORTABLE, item);
            }
        }
    }
}

fn plan(game: &dyn GameStatus, choice: Choice) -> Result<(ObjectId, Position), Obstacle> {
    let walker = gardener(game)?;
    let to = facing(walker, choice);
    match game.occupant(to) {
        _ if !to.is_on_lawn() => Err(Obstacle::new("the lawn ends there")),
        Some(other) => Err(Obstacle::because(other.kind(), "is in the way")),
        None => Ok((walker.id(), to)),
    }
}

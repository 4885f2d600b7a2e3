use pvz_core::{
    Cause, Choice, GameStatus, GameWorld, Obstacle, Order, OrderRule, Subject, plants::ROOTED,
};

use super::{facing, gardener};
use crate::{capabilities::BURIABLE, surroundings::find};

pub static DIG: Order = Order::new("dig", "remove a plant beside you, or bury a corpse", &Dig)
    .choosing("direction", Choice::DIRECTIONS)
    .shortened_to(&["d"]);

struct Dig;

impl OrderRule for Dig {
    fn check(&self, game: &dyn GameStatus, choice: Choice) -> Result<(), Obstacle> {
        plan(game, choice).map(drop)
    }

    fn perform(&self, world: &mut dyn GameWorld, choice: Choice) {
        if let Ok((digger, target)) = plan(world, choice)
            && !world.use_capability(digger.id, &BURIABLE, target.id)
        {
            world.narrate(target, "dug_up", format_args!("You dig up the {target}."));
            world.remove(target.id, Cause::Removed);
        }
    }
}

fn plan(game: &dyn GameStatus, choice: Choice) -> Result<(Subject, Subject), Obstacle> {
    let digger = gardener(game)?;
    let at = facing(digger, choice);
    let target = find(game, at, &BURIABLE).or_else(|| find(game, at, &ROOTED));
    let target = target.ok_or(Obstacle::new("there is no plant or corpse there"))?;
    Ok((digger.subject(), target.subject()))
}

use pvz_core::{Cause, Choice, GameStatus, GameWorld, ObjectId, Obstacle, Order, OrderRule};

use crate::targets::plant_on;

pub static SHOVEL: Order = Order::new("shovel", "dig up a plant, with no refund", &Shovel)
    .choosing("col row", Choice::TILES)
    .shortened_to(&["d", "dig"]);

struct Shovel;

impl OrderRule for Shovel {
    fn check(&self, game: &dyn GameStatus, choice: Choice) -> Result<(), Obstacle> {
        plant(game, choice).map(drop).ok_or(Obstacle::new("there is no plant there"))
    }

    fn perform(&self, world: &mut dyn GameWorld, choice: Choice) {
        if let Some(plant) = plant(world, choice) {
            world.remove(plant, Cause::Removed);
        }
    }
}

fn plant(game: &dyn GameStatus, choice: Choice) -> Option<ObjectId> {
    Some(plant_on(game, choice.tile()?)?.id())
}

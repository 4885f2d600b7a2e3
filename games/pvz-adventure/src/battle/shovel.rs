use pvz_core::{Choice, GameStatus, GameWorld, Move, Obstacle, Order, OrderRule, Position};

use crate::targets::plant_on;

pub static SHOVEL: Order = Order::new("shovel", "dig up a plant, with no refund", &Shovel)
    .choosing("col row", Choice::TILES)
    .shortened_to(&["d", "dig"]);

/// The tile that a move digs, if it digs one.
#[inline(always)]
pub fn dug(chosen: Move) -> Option<Position> {
    match chosen {
        Move::Order(order, choice) if *order == SHOVEL => choice.tile(),
        _ => None,
    }
}

struct Shovel;

impl OrderRule for Shovel {
    fn check(&self, game: &dyn GameStatus, choice: Choice) -> Result<(), Obstacle> {
        let plant = choice.tile().and_then(|at| plant_on(game, at));
        plant.map(drop).ok_or(Obstacle::new("there is no plant there"))
    }

    fn tiles(&self, game: &dyn GameStatus) -> Option<u32> {
        Some(game.planted_tiles())
    }

    /// The battle does the digging, since its perks have a say.
    fn perform(&self, _: &mut dyn GameWorld, _: Choice) {}
}

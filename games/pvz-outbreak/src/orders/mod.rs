//! The gardener's orders, a file each.

mod attack;
mod craft;
mod dig;
mod harvest;
mod smash;
mod use_item;
mod walk;

use pvz_core::{
    Capability, Choice, GameStatus, GameWorld, ObjectId, ObjectView, Obstacle, Order, OrderRule,
    Position,
};

pub static ALL: &[&Order] = &[
    &walk::MOVE,
    &dig::DIG,
    &attack::ATTACK,
    &smash::SMASH,
    &craft::CRAFT,
    &harvest::HARVEST,
    &use_item::USE,
];

fn gardener(game: &dyn GameStatus) -> Result<ObjectView<'_>, Obstacle> {
    game.controlled().ok_or(Obstacle::new("there is no gardener"))
}

/// The tile on the chosen side of the gardener.
fn facing(gardener: ObjectView<'_>, choice: Choice) -> Position {
    choice.direction().map_or(gardener.position(), |way| gardener.position().step(way))
}

/// The carried item that the player chose.
fn chosen_item(game: &dyn GameStatus, choice: Choice) -> Result<ObjectId, Obstacle> {
    let Choice::Of(kind) = choice else { return Err(Obstacle::new("that is not an item")) };
    let item = gardener(game)?.carried().find(|item| item.kind() == kind);
    item.map(|item| item.id()).ok_or(Obstacle::new("you are not carrying any"))
}

/// An order that has the gardener use a capability of whatever `target` finds.
struct UseCapability {
    capability: &'static Capability,
    target: fn(&dyn GameStatus, Choice) -> Result<ObjectId, Obstacle>,
}

impl OrderRule for UseCapability {
    fn check(&self, game: &dyn GameStatus, choice: Choice) -> Result<(), Obstacle> {
        (self.target)(game, choice).map(drop)
    }

    fn perform(&self, world: &mut dyn GameWorld, choice: Choice) {
        if let (Ok(user), Ok(target)) =
            (gardener(world).map(|it| it.id()), (self.target)(world, choice))
        {
            world.use_capability(user, self.capability, target);
        }
    }
}

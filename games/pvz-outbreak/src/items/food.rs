use pvz_core::{GameWorld, Kind, ObjectId};

use super::consumable::{Consumable, Consumed};

const HEALING: u16 = 3;

/// Restores endurance.
pub static FOOD: Kind = Kind::new("Food", "%", &Consumed(Food))
    .typed_as(&["food"])
    .inert()
    .described_as("restores 3 endurance")
    .with_picture(
        "........
         ........
         ..ssss..
         .swswss.
         .ssssss.
         ........",
    );

struct Food;

impl Consumable for Food {
    fn consume(&self, world: &mut dyn GameWorld, user: ObjectId) -> String {
        world.heal(user, HEALING);
        "feel better".to_owned()
    }
}

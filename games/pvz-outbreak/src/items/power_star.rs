use pvz_core::{GameWorld, Kind, ObjectId};

use super::consumable::{Consumable, Consumed};
use crate::statuses::INVINCIBLE;

const CYCLES: u32 = 10;

/// Makes its user invincible for a while.
pub static POWER_STAR: Kind = Kind::new("Power Star", "&", &Consumed(PowerStar))
    .typed_as(&["star"])
    .inert()
    .described_as("makes you invincible and deadly for 10 cycles")
    .with_picture(
        "....g...
         ..ggggg.
         ...ggg..
         ...g.g..
         ........
         ........",
    );

struct PowerStar;

impl Consumable for PowerStar {
    fn consume(&self, world: &mut dyn GameWorld, user: ObjectId) -> String {
        world.give_status(user, &INVINCIBLE, Some(CYCLES));
        format!("are invincible for {CYCLES} cycles")
    }
}

use pvz_core::{GameWorld, Kind, ObjectId};

use super::consumable::{Consumable, Consumed};
use crate::statuses::SPRINGY;

const GROWTH: u16 = 3;

/// Adds endurance, and makes jumps certain for a while.
pub static SUPER_MUSHROOM: Kind = Kind::new("Super Mushroom", "m", &Consumed(SuperMushroom))
    .typed_as(&["mushroom"])
    .inert()
    .described_as("adds 3 to endurance and its maximum, and makes jumps sure until you are hurt")
    .with_picture(
        "........
         ..bbbb..
         .bibbib.
         .bbbbbb.
         ...ii...
         ...ii...",
    );

struct SuperMushroom;

impl Consumable for SuperMushroom {
    fn consume(&self, world: &mut dyn GameWorld, user: ObjectId) -> String {
        if let Some((now, max)) = world.object(user).map(|it| (it.endurance(), it.max_endurance()))
        {
            world.set_endurance(user, now.saturating_add(GROWTH), max.saturating_add(GROWTH));
        }
        world.give_status(user, &SPRINGY, None);
        format!("grow by {GROWTH} endurance")
    }
}

use pvz_core::Order;

use super::{UseCapability, chosen_item};
use crate::{capabilities::CONSUMABLE, items::CONSUMABLES};

pub static USE: Order = Order::new(
    "use",
    "consume something from your inventory",
    &UseCapability { capability: &CONSUMABLE, target: chosen_item },
)
.choosing("item", CONSUMABLES)
.shortened_to(&["us"]);

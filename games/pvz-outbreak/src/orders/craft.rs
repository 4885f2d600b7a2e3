use pvz_core::Order;

use super::{UseCapability, chosen_item};
use crate::{capabilities::CRAFTABLE, items::MATERIALS};

pub static CRAFT: Order = Order::new(
    "craft",
    "make an arm into a club, or a leg into a mace",
    &UseCapability { capability: &CRAFTABLE, target: chosen_item },
)
.choosing("limb", MATERIALS)
.shortened_to(&["cr"]);

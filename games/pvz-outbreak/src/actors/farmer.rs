use pvz_core::Kind;

use super::villager::{ENDURANCE, Villager};
use crate::behaviours::{Behaviour, farming, living};

const BEHAVIOURS: &[Behaviour] =
    &[living::eat, living::flee, farming::sow, farming::fertilise, living::wander];

/// A villager who also sows and fertilises.
pub static FARMER: Kind = Kind::new("Farmer", "f", &Villager(BEHAVIOURS))
    .described_as("is a villager who sows crops and fertilises them")
    .with_endurance(ENDURANCE)
    .with_picture(
        "......mm
         ..www.mm
         ..ss...w
         .iiiissw
         ..ww...w
         .w..w..w",
    );

use super::Plain;
use crate::{Kind, Zombie};

/// The common zombie.
pub static ZOMBIE: Kind = Kind::new("Zombie", "Z", &Zombie(Plain))
    .typed_as(&["z", "zombie"])
    .described_as("steps every 2 cycles and eats what is in its way")
    .with_pace(2)
    .with_endurance(5)
    .with_damage(1)
    .with_picture(
        "...rrr..
         ...#rr..
         ...rrr..
         .rrcccc.
         ....cc..
         ...w..w.",
    );

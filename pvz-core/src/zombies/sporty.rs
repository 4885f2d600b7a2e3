use super::Plain;
use crate::{Kind, Zombie};

/// A fast, frail zombie.
pub static SPORTY: Kind = Kind::new("Sporty Zombie", "Sz", &Zombie(Plain))
    .typed_as(&["sz", "sporty"])
    .described_as("is frail, and steps in every cycle")
    .with_pace(1)
    .with_endurance(2)
    .with_damage(1)
    .with_picture(
        "..bbb...
         ..#rr...
         .r.iii.r
         ..riiir.
         ...b.b..
         .rr...rr",
    );

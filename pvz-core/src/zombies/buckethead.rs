use super::Plain;
use crate::{Kind, Zombie};

/// A slow, tough zombie.
pub static BUCKETHEAD: Kind = Kind::new("BucketHead Zombie", "Bz", &Zombie(Plain))
    .typed_as(&["bz", "buckethead"])
    .described_as("is tough, and steps every 4 cycles")
    .with_pace(4)
    .with_endurance(8)
    .with_damage(1)
    .with_picture(
        "...mmm..
         ..mmmmm.
         ...#rr..
         .rrwwww.
         ....ww..
         ...c..c.",
    );

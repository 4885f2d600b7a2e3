use pvz_core::{Kind, Zombie, zombies::Plain};

use crate::plants::{CHOMPER, POTATO_MINE, SNOW_PEA};

pub static FOOTBALL: Kind = Kind::new("Football Zombie", "Fz", &Zombie(Plain))
    .typed_as(&["fz", "football"])
    .described_as("is tough, steps in every cycle and bites for 2")
    .with_pace(1)
    .with_endurance(10)
    .with_damage(2)
    .answered_by(&[&POTATO_MINE, &CHOMPER, &SNOW_PEA])
    .with_picture(
        "..bbbb..
         .m#rbb..
         .bbbbbbb
         .rbibbb.
         ..ii.ii.
         .##...##",
    );

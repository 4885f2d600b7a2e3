use pvz_core::{Direction, Kind, Me, Variation, Varied, Zombie, zombies::Plain};

use crate::{
    capabilities::{FLYING, PEA_PROOF},
    plants::{CACTUS, CHERRY_BOMB, JALAPENO, MELON_PULT},
    targets::has_room,
};

pub static BALLOON: Kind = Kind::new("Balloon Zombie", "Az", &Varied(Balloon))
    .typed_as(&["az", "balloon"])
    .described_as("floats over plants, peas and walkers. Only lobs, blasts and mowers reach it")
    .with_pace(2)
    .with_endurance(3)
    .answered_by(&[&MELON_PULT, &CHERRY_BOMB, &JALAPENO])
    .with_capabilities(&[&PEA_PROOF, &FLYING])
    .with_picture(
        "...bbb..
         ..bibbb.
         ...bbb..
         ....i...
         .#rrccw.
         ..r...w.",
    );

/// The same, where there is a cactus to answer it.
pub static REVISED_BALLOON: Kind = Kind::like(&BALLOON)
    .described_as("floats over plants, peas and walkers. Cacti, lobs, blasts and gusts reach it")
    .answered_by(&[&CACTUS, &MELON_PULT, &CHERRY_BOMB, &JALAPENO]);

struct Balloon;

impl Variation for Balloon {
    type State = ();
    type Base = Zombie<Plain>;
    const BASE: Self::Base = Zombie(Plain);

    fn update(&self, me: &mut Me<'_>) {
        if has_room(&**me, me.kind(), me.position().step(Direction::Left)) {
            me.march();
        }
    }

    /// Peas, spikes, mines and jaws all go for what fills a tile.
    fn fills_tile(&self) -> bool {
        false
    }
}

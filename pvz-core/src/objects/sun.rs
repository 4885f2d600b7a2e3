use crate::{Capability, GameItem, GameObject, Kind};

/// Its endurance is the number of cycles until it is gone.
pub static FADING: Capability = Capability::new("fading");

/// The sun. It loses 1 endurance a cycle, blocks nothing and takes no damage.
pub static SUN: Kind = Kind::new("Sun", "*", &Sun)
    .described_as("is worth 10 suncoins if it is caught before it fades")
    .with_endurance(10)
    .with_capabilities(&[&FADING])
    .with_picture(
        "g..gg..g
         ..gggg..
         .ggiigg.
         .ggiigg.
         ..gggg..
         g..gg..g",
    );

struct Sun;

impl GameObject for Sun {
    type State = ();
}

impl GameItem for Sun {
    fn catch(&self) -> Option<u32> {
        Some(10)
    }
}

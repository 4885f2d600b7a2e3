use crate::{GameObject, Kind, Plant};

/// Does nothing, and takes a long time to eat.
pub static WALL_NUT: Kind = Kind::new("Wall-Nut", "WN", &Plant(WallNut))
    .typed_as(&["wn", "wall-nut"])
    .described_as("holds zombies up while they eat it")
    .with_cost(50)
    .with_endurance(10)
    .with_picture(
        "..ssss..
         .ssssss.
         .s#ss#s.
         .ssssss.
         .wswwsw.
         ..wwww..",
    );

struct WallNut;

impl GameObject for WallNut {
    type State = ();
}

use pvz_core::{GameItem, GameObject, Kind};

pub static PAVING: Kind = Kind::new("Paving", "[]", &Paving)
    .typed_as(&["paving"])
    .described_as("lets nothing grow on it")
    .inert()
    .with_picture(
        "mmm#mmm#
         mmm#mmm#
         ########
         m#mmm#mm
         m#mmm#mm
         ########",
    );

struct Paving;

impl GameObject for Paving {
    type State = ();
}

impl GameItem for Paving {
    fn bars_planting(&self) -> bool {
        true
    }
}

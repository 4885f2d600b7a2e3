use crate::{GameObject, Kind, Me, Plant};

/// Makes a sun at ages 3, 6, 9 and so on.
pub static SUNFLOWER: Kind = Kind::new("Sunflower", "S", &Plant(Sunflower))
    .typed_as(&["s", "sunflower"])
    .described_as("makes a sun every 3 cycles")
    .with_cost(20)
    .with_picture(
        "..gggg..
         .g#ww#g.
         .gwwwwg.
         ..gggg..
         .l.ll.l.
         ..llll..",
    );

struct Sunflower;

impl GameObject for Sunflower {
    type State = ();

    fn update(&self, me: &mut Me<'_>) {
        if me.is_due(3) {
            me.make_sun();
        }
    }
}

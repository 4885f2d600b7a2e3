use pvz_core::{GameObject, Kind, Me, Plant};

use crate::capabilities::MAKES_SUN;

const PERIOD: u16 = 2;
const YIELD: u32 = 10;

pub static SUNFLOWER: Kind = Kind::new("Sunflower", "S", &Plant(Sunflower))
    .typed_as(&["s", "sunflower"])
    .described_as("makes 10 suncoins every 2 cycles, which is 20 a turn")
    .with_cost(30)
    .with_capabilities(&[&MAKES_SUN])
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
        if me.is_due(PERIOD) {
            let at = me.position();
            me.collect(at, YIELD);
        }
    }
}

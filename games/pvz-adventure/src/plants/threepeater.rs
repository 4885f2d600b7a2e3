use pvz_core::{GameObject, Kind, Manner, Me, Plant};

use crate::capabilities::SHOOTS_PEAS;

pub static THREEPEATER: Kind = Kind::new("Threepeater", "TP", &Plant(Threepeater))
    .typed_as(&["tp", "threepeater"])
    .described_as("shoots a pea of 1 along its row and each row next to it")
    .with_cost(110)
    .with_recharge(1)
    .with_endurance(3)
    .with_damage(1)
    .with_capabilities(&[&SHOOTS_PEAS])
    .with_picture(
        "..l#ll#.
         ..l.....
         .ll#lll#
         ..l.....
         ..l#ll#.
         .lll....",
    );

struct Threepeater;

impl GameObject for Threepeater {
    type State = ();

    fn update(&self, me: &mut Me<'_>) {
        let own = me.position().row;
        for row in own - 1..=own + 1 {
            me.fire(row, me.attack(Manner::Shot));
        }
    }
}

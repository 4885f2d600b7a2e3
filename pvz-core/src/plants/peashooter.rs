use crate::{GameObject, Kind, Me, Plant};

/// Shoots the first zombie on the lawn to its right, in every cycle.
pub static PEASHOOTER: Kind = Kind::new("Peashooter", "P", &Plant(Peashooter))
    .typed_as(&["p", "peashooter"])
    .described_as("shoots the first zombie to its right, for 1 a cycle")
    .with_cost(50)
    .with_endurance(3)
    .with_damage(1)
    .with_picture(
        "..lll.l.
         .ll#lll#
         .llll.l.
         ...l....
         .l.l.l..
         ..lll...",
    );

struct Peashooter;

impl GameObject for Peashooter {
    type State = ();

    fn update(&self, me: &mut Me<'_>) {
        me.shoot();
    }
}

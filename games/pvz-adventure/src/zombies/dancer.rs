use pvz_core::{Direction, GameObject, Kind, Me, ObjectView, Reading, Zombie};

use super::common_zombie;
use crate::plants::{CHERRY_BOMB, REPEATER, THREEPEATER};

const STAGE: i8 = 6;

pub static DANCER: Kind = Kind::new("Dancer", "Nz", &Zombie(Dancer))
    .typed_as(&["nz", "dancer"])
    .described_as("calls a Zombie above and below it on reaching column 6")
    .with_pace(2)
    .with_endurance(6)
    .with_damage(1)
    .answered_by(&[&THREEPEATER, &REPEATER, &CHERRY_BOMB])
    .with_picture(
        "r.####..
         r.#r##..
         .r.rr...
         ..iggir.
         ...ii..r
         ..i..i..",
    );

struct Dancer;

impl GameObject for Dancer {
    /// Whether it has called.
    type State = bool;

    fn update(&self, me: &mut Me<'_, bool>) {
        let at = me.position();
        if at.col != STAGE || me.state() {
            return;
        }
        me.set_state(true);
        me.tell("called", format_args!("The {} calls for company.", me.subject()));
        let partner = common_zombie(&**me);
        for side in [Direction::Up, Direction::Down] {
            me.spawn(partner, at.step(side));
        }
    }

    fn readings(&self, _: ObjectView<'_>, has_called: bool) -> Vec<Reading> {
        Vec::from_iter(has_called.then(|| Reading::new("calls made", 1)))
    }
}

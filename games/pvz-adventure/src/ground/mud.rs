use pvz_core::{GameItem, GameObject, Kind, Me, ObjectView, Reading, Status};

use crate::{capabilities::STICKY, targets::walker_on};

pub static MUD: Kind = Kind::new("Mud", "~~", &Mud)
    .typed_as(&["mud"])
    .described_as("takes a walker twice as long to cross. Plants grow in it")
    .with_capabilities(&[&STICKY])
    .with_picture(
        "........
         ........
         ..www...
         .ww#www.
         wwwww#ww
         .wwwwww.",
    );

static STUCK: Status = Status::new("stuck", "cannot step").slowing(0);

struct Mud;

impl GameObject for Mud {
    /// The id of the walker that it has already held up, or 0.
    type State = u32;

    fn update(&self, me: &mut Me<'_, u32>) {
        let Some((walker, pace)) = walker_on(&**me, me.position()).map(|it| (it.id(), it.pace()))
        else {
            return me.set_state(0);
        };
        if me.state() != walker.get() {
            me.set_state(walker.get());
            // A walker that acts before the mud is seen in the cycle of its step, and not the next.
            let cycles = u32::from(pace) + u32::from(walker < me.id());
            me.give_status(walker, &STUCK, Some(cycles));
        }
    }

    fn readings(&self, me: ObjectView<'_>, held: u32) -> Vec<Reading> {
        let is_held = |walker: ObjectView<'_>| walker.id().get() == held;
        let holds = held != 0 && walker_on(me.game(), me.position()).is_some_and(is_held);
        Vec::from_iter(holds.then(|| Reading::new("walkers held", 1)))
    }
}

impl GameItem for Mud {}

use pvz_core::{
    Attack, Capability, Cause, GameItem, GameObject, Kind, Look, Manner, Me, ObjectId, ObjectView,
};

use crate::{
    actors::GHOUL,
    capabilities::BURIABLE,
    statuses::{DAZED, RISEN},
};

const EARLIEST_RISE: u32 = 5;
const LATEST_RISE: u32 = 10;
const CYCLES_DAZED: u32 = 4;

/// A dead villager, which rises as a Ghoul.
pub static CORPSE: Kind = Kind::new("Corpse", "x", &Corpse)
    .described_as("will rise as a Ghoul unless it is buried, planted on or blown up")
    .with_picture(
        "........
         ........
         ........
         ........
         .ii...i.
         .i#bbbi.",
    );

static TWITCHING: Look = Look::new("twitching Corpse", "X").with_picture(
    "........
         ........
         ....r.r.
         ....rr..
         .rr.r.r.
         .rbbbbr.",
);

struct Corpse;

impl GameObject for Corpse {
    /// The age at which it rises, which is a secret.
    type State = u32;

    fn on_enter(&self, me: &mut Me<'_, u32>) {
        self.redraw_secrets(me);
    }

    fn redraw_secrets(&self, me: &mut Me<'_, u32>) {
        let earliest = me.age().clamp(EARLIEST_RISE, LATEST_RISE);
        let rises_at = earliest + me.random_below(LATEST_RISE - earliest + 1);
        me.set_state(rises_at);
    }

    fn update(&self, me: &mut Me<'_, u32>) {
        let at = me.position();
        if me.age() < me.state() {
            return;
        }
        if let Some(ghoul) =
            me.spawn(&GHOUL, at).and_then(|id| me.object(id)).map(|it| it.subject())
        {
            me.give_status(ghoul.id, &RISEN, None);
            me.give_status(ghoul.id, &DAZED, Some(CYCLES_DAZED));
            me.narrate(ghoul, "rose", format_args!("The corpse at {at} rises as a Ghoul!"));
            me.leave(Cause::Removed);
        }
    }

    fn look(&self, me: ObjectView<'_>, _: u32) -> Option<&'static Look> {
        (me.age() >= EARLIEST_RISE).then_some(&TWITCHING)
    }
}

impl GameItem for Corpse {
    fn receive_plant_attack(&self, me: &mut Me<'_, u32>, attack: &Attack) -> bool {
        let is_blown_up = attack.manner == Manner::Blast;
        if is_blown_up {
            rest(me, "blown to bits");
        }
        is_blown_up
    }

    fn receive_planting(&self, me: &mut Me<'_, u32>) {
        rest(me, "turned to compost");
    }

    fn receive_use(&self, me: &mut Me<'_, u32>, _: &Capability, _: ObjectId) {
        rest(me, "buried");
    }

    fn prevents_victory(&self) -> bool {
        true
    }

    fn can(&self, capability: &Capability) -> bool {
        *capability == BURIABLE
    }
}

fn rest(me: &mut Me<'_, u32>, how: &str) {
    let at = me.position();
    me.tell("laid_to_rest", format_args!("The corpse at {at} is {how}."));
    me.leave(Cause::Removed);
}

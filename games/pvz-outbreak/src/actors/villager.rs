use pvz_core::{Attack, Capability, Cause, GameItem, GameObject, Kind, Me};

use crate::{
    behaviours::{Behaviour, act, living},
    capabilities::PREY,
    scenery::CORPSE,
};

pub(super) const ENDURANCE: u16 = 4;
const POINTS_FOR_SURVIVING: u32 = 20;

/// Wanders, flees, eats, and leaves a corpse.
pub static VILLAGER: Kind =
    Kind::new("Villager", "v", &Villager(&[living::eat, living::flee, living::wander]))
        .described_as("scores 20 if it lives to see a win, and rises as a Ghoul if it dies")
        .with_endurance(ENDURANCE)
        .with_picture(
            "........
         ...ww...
         ...ss...
         ..bbbb..
         ...bb...
         ..i..i..",
        );

/// A person who lives by these behaviours.
pub(super) struct Villager(pub &'static [Behaviour]);

impl GameObject for Villager {
    type State = ();

    fn update(&self, me: &mut Me<'_>) {
        act(me, self.0);
    }

    fn on_exit(&self, me: &mut Me<'_>, _: Cause) {
        let at = me.position();
        me.spawn(&CORPSE, at);
    }

    fn on_victory(&self, me: &mut Me<'_>) {
        let kind = me.kind();
        me.add_score(POINTS_FOR_SURVIVING);
        me.tell(
            "survived",
            format_args!("The {kind} has survived: {POINTS_FOR_SURVIVING} points."),
        );
    }
}

impl GameItem for Villager {
    fn receive_zombie_attack(&self, me: &mut Me<'_>, attack: &Attack) -> bool {
        me.take(attack);
        true
    }

    fn fills_tile(&self) -> bool {
        true
    }

    fn can(&self, capability: &Capability) -> bool {
        *capability == PREY
    }
}

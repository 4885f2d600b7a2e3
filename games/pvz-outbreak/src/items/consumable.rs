use pvz_core::{Capability, Cause, GameItem, GameObject, GameWorld, Me, ObjectId};

use crate::capabilities::{CONSUMABLE, PORTABLE};

/// What an item does for the one who uses it up.
pub trait Consumable: Sync + 'static {
    /// Takes effect on `user`, and says how, to follow "You use the item and".
    fn consume(&self, world: &mut dyn GameWorld, user: ObjectId) -> String;
}

/// Makes an object of a [`Consumable`]: it can be picked up, and is gone once it is used.
pub struct Consumed<T>(pub T);

impl<T: Consumable> GameObject for Consumed<T> {
    type State = ();
}

impl<T: Consumable> GameItem for Consumed<T> {
    fn receive_use(&self, me: &mut Me<'_>, capability: &Capability, user: ObjectId) {
        if *capability == PORTABLE {
            return super::be_picked_up(me, user);
        }
        let (kind, effect) = (me.kind(), self.0.consume(&mut **me, user));
        me.tell("consumed", format_args!("You use the {kind} and {effect}."));
        me.leave(Cause::Removed);
    }

    fn can(&self, capability: &Capability) -> bool {
        [&PORTABLE, &CONSUMABLE].contains(&capability)
    }
}

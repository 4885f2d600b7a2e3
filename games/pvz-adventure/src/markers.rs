//! Behaviours of what only points out a tile.

use pvz_core::{Capability, Cause, GameItem, GameObject, Me, ObjectId};

use crate::capabilities::KEEPS_TURNS;

/// Points out its tile for the whole battle.
pub struct Lasting;

impl GameObject for Lasting {
    type State = ();
}

impl GameItem for Lasting {
    fn can(&self, capability: &Capability) -> bool {
        capability == Capability::marker()
    }
}

/// Points out its tile until the turn ends.
pub struct Passing;

impl GameObject for Passing {
    type State = ();
}

impl GameItem for Passing {
    fn receive_use(&self, me: &mut Me<'_>, _: &Capability, _: ObjectId) {
        me.leave(Cause::Expired);
    }

    fn can(&self, capability: &Capability) -> bool {
        capability == Capability::marker() || *capability == KEEPS_TURNS
    }
}

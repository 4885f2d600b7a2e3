use pvz_core::{Capability, Cause, GameItem, GameObject, Kind, Me, ObjectId};

use crate::capabilities::PORTABLE;

const WORTH: i32 = 5;

/// Goes into the purse as it is picked up.
pub static COIN: Kind = Kind::new("Coin", "$", &Coin).described_as("is worth 5 suncoins");

struct Coin;

impl GameObject for Coin {
    type State = ();
}

impl GameItem for Coin {
    fn receive_use(&self, me: &mut Me<'_>, _: &Capability, _: ObjectId) {
        me.add_coins(WORTH);
        me.tell("coin_taken", format_args!("You pocket a coin worth {WORTH} suncoins."));
        me.leave(Cause::Removed);
    }

    fn can(&self, capability: &Capability) -> bool {
        *capability == PORTABLE
    }
}

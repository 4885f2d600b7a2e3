//! What lies on the lawn to be picked up.

mod coin;
mod consumable;
mod food;
mod power_star;
mod super_mushroom;
mod weapons;

pub use coin::COIN;
pub use food::FOOD;
pub use power_star::POWER_STAR;
use pvz_core::{Choice, Me, ObjectId};
pub use super_mushroom::SUPER_MUSHROOM;
pub use weapons::{ARM, CLUB, LEG, MACE, SPADE};

/// What `use` takes. A new consumable is registered here.
pub static CONSUMABLES: &[Choice] =
    &[Choice::Of(&FOOD), Choice::Of(&SUPER_MUSHROOM), Choice::Of(&POWER_STAR)];

/// What `craft` takes.
pub static MATERIALS: &[Choice] = &[Choice::Of(&ARM), Choice::Of(&LEG)];

fn be_picked_up(me: &mut Me<'_>, by: ObjectId) {
    let item = me.subject();
    if me.carry(by, item.id) {
        me.tell("picked_up", format_args!("You pick up the {}.", item.kind));
    }
}

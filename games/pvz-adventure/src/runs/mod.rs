//! What the siege and the expedition share: several battles in one game, with choices between them.

pub mod answer;
pub mod draws;
pub mod pick;
pub mod terms;

use pvz_core::{Cause, GameWorld};

/// Takes everything off the board.
pub fn clear_lawn(world: &mut dyn GameWorld, cause: Cause) {
    for id in world.objects().map(|object| object.id()).collect::<Vec<_>>() {
        world.remove(id, cause);
    }
}

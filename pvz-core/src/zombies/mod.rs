//! The standard zombies, and what all zombies share.

mod buckethead;
mod common;
mod explosive;
mod sporty;

pub use buckethead::BUCKETHEAD;
pub use common::ZOMBIE;
pub use explosive::EXPLOSIVE;
pub use sporty::SPORTY;

use crate::{
    Attack, Capability, Cause, GameItem, GameObject, Kind, Manner, Me,
    objects::object::delegate_life_cycle,
};

pub(crate) static STANDARD: &[&Kind] = &[&ZOMBIE, &BUCKETHEAD, &SPORTY, &EXPLOSIVE];

/// Attacks the player's side. Every [`Zombie`] has this.
pub static HOSTILE: Capability = Capability::new("hostile");

/// The score for a zombie's death: 20 by an explosion, 10 in any other way.
pub const fn points_for(cause: Cause) -> u32 {
    if matches!(cause, Cause::Killed(Manner::Blast)) { 20 } else { 10 }
}

/// Makes a zombie of a behaviour: it marches and bites before the behaviour's own update, fills
/// its tile, is [`HOSTILE`], takes damage from plants, scores when it dies and must die for a win.
///
/// Any [`GameItem`] of `T` is not used. An enemy that departs from this is a
/// [`Variation`](crate::Variation) of it.
#[derive(Clone, Copy, Debug)]
pub struct Zombie<T>(pub T);

impl<T: GameObject> GameObject for Zombie<T> {
    delegate_life_cycle!();

    fn update(&self, me: &mut Me<'_, T::State>) {
        me.march();
        me.bite();
        self.0.update(me);
    }

    fn on_exit(&self, me: &mut Me<'_, T::State>, cause: Cause) {
        me.add_score(points_for(cause));
        self.0.on_exit(me, cause);
    }
}

impl<T: GameObject> GameItem for Zombie<T> {
    fn receive_plant_attack(&self, me: &mut Me<'_, T::State>, attack: &Attack) -> bool {
        me.take(attack);
        true
    }

    fn fills_tile(&self) -> bool {
        true
    }

    fn prevents_victory(&self) -> bool {
        true
    }

    fn can(&self, capability: &Capability) -> bool {
        *capability == HOSTILE
    }
}

/// No behaviour of its own, for a zombie or a plant that differs from the others only in its figures.
#[derive(Clone, Copy, Debug)]
pub struct Plain;

impl GameObject for Plain {
    type State = ();
}

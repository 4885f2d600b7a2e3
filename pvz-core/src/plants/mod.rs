//! The standard plants, and what all plants share.

mod cherry_bomb;
mod peashooter;
mod sunflower;
mod wall_nut;

pub use cherry_bomb::CHERRY_BOMB;
pub use peashooter::PEASHOOTER;
pub use sunflower::SUNFLOWER;
pub use wall_nut::WALL_NUT;

use crate::{
    Attack, Capability, Cause, GameItem, GameObject, Kind, Me, objects::object::delegate_life_cycle,
};

pub(crate) static STANDARD: &[&Kind] = &[&SUNFLOWER, &PEASHOOTER, &WALL_NUT, &CHERRY_BOMB];

/// Grows in the ground. Every [`Plant`] has this.
pub static ROOTED: Capability = Capability::new("rooted");

/// Makes a plant of a behaviour: it fills its tile, is [`ROOTED`], and zombies can hurt it.
///
/// This is the whole receiving side, and any [`GameItem`] of `T` is not used. A plant that must
/// answer an attack in its own way is a [`Variation`](crate::Variation) of this.
#[derive(Clone, Copy, Debug)]
pub struct Plant<T>(pub T);

impl<T: GameObject> GameObject for Plant<T> {
    delegate_life_cycle!();

    fn update(&self, me: &mut Me<'_, T::State>) {
        self.0.update(me);
    }

    fn on_exit(&self, me: &mut Me<'_, T::State>, cause: Cause) {
        self.0.on_exit(me, cause);
    }
}

impl<T: GameObject> GameItem for Plant<T> {
    fn receive_zombie_attack(&self, me: &mut Me<'_, T::State>, attack: &Attack) -> bool {
        me.take(attack);
        true
    }

    fn ignores_shots(&self) -> bool {
        true
    }

    fn fills_tile(&self) -> bool {
        true
    }

    fn can(&self, capability: &Capability) -> bool {
        *capability == ROOTED
    }
}

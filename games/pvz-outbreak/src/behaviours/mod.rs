//! The small decisions that actors are made of.

pub mod farming;
pub mod ghoulish;
pub mod living;
pub mod sleeping;

use pvz_core::Me;

/// One thing that an actor may do with its turn. It says whether it applied.
pub type Behaviour = fn(&mut Me<'_>) -> bool;

/// Does the first of `behaviours` that applies.
pub fn act(me: &mut Me<'_>, behaviours: &[Behaviour]) {
    behaviours.iter().any(|behaviour| behaviour(me));
}

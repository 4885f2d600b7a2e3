//! What stands on the lawn: kinds, their behaviours, and how they are seen.

pub(crate) mod action;
pub(crate) mod attack;
pub(crate) mod behaviour;
pub(crate) mod capability;
pub(crate) mod element;
pub(crate) mod kind;
pub(crate) mod look;
pub(crate) mod me;
pub(crate) mod object;
pub(crate) mod piles;
pub(crate) mod state;
pub(crate) mod status;
pub(crate) mod sun;
pub(crate) mod traits;
pub(crate) mod variation;
pub(crate) mod view;

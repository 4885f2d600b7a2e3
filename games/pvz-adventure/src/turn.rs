//! The length of a turn, which battles and what is on the lawn both go by.

pub const TURN_CYCLES: u32 = 4;

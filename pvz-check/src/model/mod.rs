//! The course's game, written again with a switch for each known slip.
//!
//! An [`Edition`] is a setting of those switches. The model says what a program with some other
//! setting would show, so that a guess at a cause can be tested. It is trusted only on games where
//! it agrees with the expected output, and it never fails a program.

mod command;
mod cycle;
mod deeds;
mod draws;
mod edition;
mod figure;
mod kind;
mod model_case;
mod moves;
mod opposite;
mod slip;
mod slips;
mod state;
mod topics;

pub(crate) use command::TextKind;
pub(crate) use edition::{Confirmed, Edition, Recording};
pub(crate) use figure::Figure;
pub(crate) use model_case::ModelCase;
pub(crate) use slip::Slip;
pub(crate) use slips::{Point, Slips, Switches};

//! From a wrong transcript to its causes.
//!
//! A program can be wrong in what it plays or in how it prints that. The first is judged on
//! [`Sight`](crate::transcript::Sight)s, beside the model; the second on text, for as long as the
//! two games are in step.

mod fit;
mod observation;
mod play;
mod record;
mod wording;

pub(crate) use fit::{Agreement, Trial, fit};
pub(crate) use observation::Observation;
pub(crate) use play::Theory;
pub(crate) use record::{is_kept, parse_records};

use crate::{Cause, Evidence};

/// Where a cause first shows in one game.
#[derive(Clone, Debug)]
pub(crate) struct Symptom {
    pub cause: Cause,
    pub turn: usize,
    pub evidence: Evidence,
    pub slip: Option<crate::model::Slip>,
}

impl Symptom {
    pub fn new(cause: Cause, turn: usize, evidence: Evidence) -> Self {
        Self { cause, turn, evidence, slip: None }
    }
}

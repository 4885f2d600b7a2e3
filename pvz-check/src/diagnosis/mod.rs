//! From a wrong transcript to its causes.
//!
//! A program can be wrong in what it plays or in how it prints that. The first is judged on
//! [`Sight`](crate::transcript::Sight)s, beside the model; the second on text, for as long as the
//! two games are in step.

mod agreement;
mod description;
mod expectation;
mod fit;
mod merit;
mod observation;
mod record;
mod symptom;
mod theory;
mod wording;

pub(crate) use agreement::{Agreement, Trial};
pub(crate) use expectation::Expectation;
pub(crate) use fit::fit;
pub(crate) use observation::Observation;
pub(crate) use symptom::{Symptom, TextFault, can_be_forgiven};
pub(crate) use theory::{Likeness, Theory};
pub(crate) use wording::Part;

//! Marks other people's implementations of the game. This is what `pvz check` runs.
//!
//! A [`Check`] marks a program or a class on a [`Folder`] of cases and a [`Series`] of games, names
//! the causes of what fails, and writes the reports. A [`Checker`] only compares a [`Program`] with
//! one transcript, a [`Case`].

mod case;
mod check;
mod checker;
mod class;
mod diagnosis;
mod dice;
mod error;
mod exam;
mod failure;
mod folder;
mod generator;
mod grade;
mod inspection;
mod mismatch;
mod model;
mod output;
mod program;
mod report;
mod series;
mod shrink;
mod submission;
mod table;
mod text;
mod transcript;
mod tree;

pub use case::{Case, RecordAccess};
pub use check::{Check, Marks, Observer, Subject};
pub use checker::Checker;
pub use error::Error;
pub use exam::{ExamOptions, Transcriber};
pub use failure::{Failure, Fault};
pub use folder::Folder;
pub use generator::generate;
pub use grade::Weights;
pub use mismatch::Mismatch;
pub use output::Outputs;
pub use program::{Program, Recipe, Sandbox, interruption};
use report::{Cause, Evidence, Finding, Report};
pub use series::Series;
use submission::{Submission, Unpacked};
// Only the fuzzer needs this.
#[doc(hidden)]
pub use transcript::read_transcript;

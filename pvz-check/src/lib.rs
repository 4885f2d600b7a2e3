//! Marks other people's implementations of the game. This is what `pvz check` runs.
//!
//! A [`Checker`] runs a [`Program`] on a transcript [`Case`].
//! An [`Exam`] marks any number of programs on a [`Folder`] of cases and a [`Series`]
//! of games, and gives each a [`Report`] that names the causes.

mod case;
mod checker;
mod diagnosis;
mod dice;
mod error;
mod exam;
mod failure;
mod folder;
mod generator;
mod mismatch;
mod model;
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
pub use checker::Checker;
pub use error::Error;
pub use exam::{Exam, Transcriber};
pub use failure::{Failure, Fault};
pub use folder::Folder;
pub use generator::generate;
pub use mismatch::Mismatch;
pub use program::{Program, Recipe, interruption};
pub use report::{Cause, Evidence, Finding, Report};
pub use series::Series;
pub use submission::{Submission, Unpacked};
// Only the fuzzer needs this.
#[doc(hidden)]
pub use transcript::read_transcript;

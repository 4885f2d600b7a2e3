//! Testing for `pvz`, for its extensions, and for other people's implementations of the game.
//!
//! A [`Stage`] starts from a small picture, and checks the board against another:
//!
//! ```
//! use pvz_testkit::Stage;
//!
//! let mut stage = Stage::standard().picture("P . . . Z");
//! stage.wait(3);
//! stage.assert_board("P . . Z:2");
//! ```
//!
//! A [`Checker`] runs a [`Program`] on a transcript [`Case`], or beside a reference on games from
//! [`generate`].

mod case;
mod checker;
mod error;
mod failure;
mod generator;
mod mismatch;
mod picture;
mod program;
mod shrink;
mod stage;
mod text;

pub use case::Case;
pub use checker::Checker;
pub use error::Error;
pub use failure::{Failure, Fault};
pub use generator::generate;
pub use mismatch::Mismatch;
pub use picture::{assert_board, picture};
pub use program::{Program, interruption};
pub use stage::Stage;

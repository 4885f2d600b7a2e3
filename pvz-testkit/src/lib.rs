//! Testing for `pvz` and for its extensions.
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
//! A [`Prompt`] runs commands. [`RandomPlay`] is the one test that every rule set must pass.

mod picture;
mod promises;
mod prompt;
mod random_play;
mod stage;

pub use picture::{assert_board, picture};
pub use prompt::{Prompt, staged};
pub use random_play::RandomPlay;
pub use stage::Stage;

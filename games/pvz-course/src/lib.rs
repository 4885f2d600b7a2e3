//! More editions of the programming course that `pvz` comes from: its first assignment, and the
//! second and third as they are set in 2026-27. They use only the public API of the other crates.
//!
//! ```
//! use pvz_commands::Controller;
//! use pvz_core::Level;
//!
//! let mut controller = Controller::new(pvz_course::course_2026_3(), Level::Easy, 25);
//! let error = controller.run("add Tree 0 0").reply.unwrap_err();
//! assert_eq!(error.headline(), "Invalid object: tree");
//! ```

mod add_zombie;
mod first;
mod later;
mod layout;
mod sunflowers;
mod wording;
mod zombies;

pub use first::course_1;
pub use later::{course_2026_2, course_2026_3};

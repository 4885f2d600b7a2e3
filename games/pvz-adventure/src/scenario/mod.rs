//! Scenario files, from their text to rules.

mod arrivals;
pub mod book;
mod catalogue;
mod drawn;
mod figures;
mod file;
mod goals;
mod keys;
mod lawn;
pub mod mod_book;
mod perks;
mod reader;
pub mod single_battle;
mod syntax;
mod value;
mod version;

pub use arrivals::Group;
pub use drawn::{drawn_battle, perk_trial};
pub use file::{Field, ScenarioFile, Tile};
pub use keys::Form;

//! The game in words and warnings, for any frontend and for kinds that it has never met.

mod forecast;
mod moves;
mod objects;
mod scenarios;
mod story;

pub use forecast::Forecast;
pub use moves::deed;
pub use objects::{Role, answers, condition, gauge, piles, tile};
pub use scenarios::scenarios;
pub use story::{Sentence, Tone, abridge, story};

//! The game in words and warnings, for any frontend and for kinds that it has never met.

mod blow_by_blow;
mod forecast;
pub(crate) mod in_view;
pub(crate) mod kinds;
mod moves;
mod objects;
mod offers;
mod scenarios;
mod story;
mod turn;

pub use blow_by_blow::{blow_by_blow, blow_by_blow_in_brief};
pub use forecast::Forecast;
pub use in_view::all_in_view;
pub use kinds::{changes, handicaps, handicaps_named, perks_held};
pub use moves::deed;
pub use objects::{Role, answers, condition, gauge, piles, rising, tile};
pub use offers::{lawn_in_words, offer, offer_card, offers_legend};
pub use scenarios::{scenarios, scenarios_in_brief};
pub use story::{Sentence, Tone, abridge, as_clause, is_wasted_bomb, news, sets_the_scene, story};
pub use turn::{Turn, coming_cycles, foreseeable, when};

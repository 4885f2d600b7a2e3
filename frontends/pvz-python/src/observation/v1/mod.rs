//! The observation that `Adventure-v1`, `Battles-v0` and `Expedition-v0` share.

mod encoder;
mod objects;
mod planes;
mod scalars;

pub use encoder::{Encoder, Sketch};
#[cfg(test)]
pub use objects::Objects;
use pvz_core::{Choice, Move, Offer, Outlook};

use crate::vocabulary::v1::SITES;

/// The sites that the player is to choose between, each with its number from 0.
fn sites(outlook: &Outlook) -> impl Iterator<Item = (usize, &Offer)> {
    let offers = outlook.decision.iter().flat_map(|decision| &decision.offers);
    offers.filter_map(|offer| match offer.answer {
        Move::Order(_, Choice::Number(number)) => {
            (0..SITES).find(|site| *site as i32 + 1 == number).map(|site| (site, offer))
        }
        _ => None,
    })
}

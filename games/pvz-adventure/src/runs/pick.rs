//! The order that takes a packet into the hand.

use pvz_core::{Choice, Kind, Move, Obstacle, Order};

use super::answer::Answer;
use crate::battle::{Battle, hand::Hand};

/// How many things a reward is chosen from.
pub const OFFERED: usize = 3;
pub const NONE: Choice = Choice::Word("none");
pub const HAND_SIZE: usize = 6;

pub static PICK: Order = Order::new(
    "pick",
    "take a packet, or none; with a full hand, name one to drop too",
    &Answer("pick"),
)
.choosing("plant", &[]);

pub fn answers(offer: &[&'static Kind], battle: &Battle) -> Vec<Move> {
    let ways_to_take = |kind: &&'static Kind| match is_full(battle) {
        true => battle.hand.kinds().map(|dropped| Choice::Swap(kind, dropped)).collect(),
        false => vec![Choice::Of(kind)],
    };
    offer
        .iter()
        .flat_map(ways_to_take)
        .chain([NONE])
        .map(|choice| Move::Order(&PICK, choice))
        .collect()
}

pub fn check(choice: Choice, battle: &Battle) -> Result<(), Obstacle> {
    match choice {
        Choice::Of(_) if is_full(battle) => {
            Err(Obstacle::new("your hand is full; name a packet to drop after it"))
        }
        _ => Ok(()),
    }
}

/// The hand after a pick from `offer`. A choice has the figures that perks give, and a hand does not.
pub fn take(choice: Choice, offer: &[&'static Kind], hand: &Hand) -> Hand {
    let usual = |kind: &'static Kind| offer.iter().copied().find(|it| *it == kind).unwrap_or(kind);
    match choice {
        Choice::Of(kind) => Hand::of(hand.kinds().chain([usual(kind)])),
        Choice::Swap(kind, dropped) => {
            Hand::of(hand.kinds().map(|held| if held == dropped { usual(kind) } else { held }))
        }
        _ => hand.clone(),
    }
}

fn is_full(battle: &Battle) -> bool {
    battle.hand.kinds().len() >= battle.perks.terms().hand_size
}

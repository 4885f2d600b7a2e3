//! The packets on offer before a battle, and the order that takes one.

use pvz_core::{Choice, GameStatus, GameWorld, JavaRandom, Kind, Move, Obstacle, Order, OrderRule};

use super::{ROSTER, shuffle};
use crate::{battle::hand::Hand, traits::PEA_PROOF};

const OFFERED: usize = 3;
const HAND_SIZE: usize = 6;
const NONE: Choice = Choice::Word("none");

pub static PICK: Order =
    Order::new("pick", "take a packet, or none; with a full hand, name one to drop too", &Pick)
        .choosing("plant", &[]);

/// The siege itself checks a pick and carries it out, since it holds the hand.
struct Pick;

impl OrderRule for Pick {
    fn check(&self, _: &dyn GameStatus, _: Choice) -> Result<(), Obstacle> {
        Ok(())
    }

    fn perform(&self, _: &mut dyn GameWorld, _: Choice) {}

    /// A packet alone is a choice even with a full hand, so that the refusal can say what is missing.
    fn offers(&self, game: &dyn GameStatus) -> Option<Vec<Choice>> {
        let mut choices = Vec::new();
        for answer in game.outlook().decision.into_iter().flat_map(|decision| decision.moves) {
            let Move::Order(_, choice) = answer else { continue };
            if let Choice::Swap(kind, _) = choice
                && !choices.contains(&Choice::Of(kind))
            {
                choices.push(Choice::Of(kind));
            }
            choices.push(choice);
        }
        Some(choices)
    }
}

/// The first packets that are not in hand, in a drawn order. If the hand cannot harm some of `enemies`, one of
/// them answers as many of those as any plant does.
pub fn draw(hand: &Hand, enemies: &[&'static Kind], random: &mut JavaRandom) -> Vec<&'static Kind> {
    let mut order: Vec<&'static Kind> = ROSTER.plants().collect();
    shuffle(&mut order, random);
    order.retain(|kind| hand.kinds().all(|held| held != *kind));
    let is_harmed = |enemy: &Kind| {
        hand.kinds().any(|held| {
            if enemy.can(&PEA_PROOF) { enemy.answers().contains(&held) } else { held.damage() > 0 }
        })
    };
    let answered = |kind: &'static Kind| {
        enemies.iter().filter(|enemy| !is_harmed(enemy) && enemy.answers().contains(&kind)).count()
    };
    if let Some(best) = (0..order.len())
        .rev()
        .max_by_key(|index| answered(order[*index]))
        .filter(|best| *best >= OFFERED)
    {
        order.swap(OFFERED - 1, best);
    }
    order.truncate(OFFERED);
    order
}

pub fn answers(offer: &[&'static Kind], hand: &Hand) -> Vec<Move> {
    let ways_to_take = |kind: &&'static Kind| match is_full(hand) {
        true => hand.kinds().map(|dropped| Choice::Swap(kind, dropped)).collect(),
        false => vec![Choice::Of(kind)],
    };
    offer
        .iter()
        .flat_map(ways_to_take)
        .chain([NONE])
        .map(|choice| Move::Order(&PICK, choice))
        .collect()
}

pub fn check(choice: Choice, hand: &Hand) -> Result<(), Obstacle> {
    match choice {
        Choice::Of(_) if is_full(hand) => {
            Err(Obstacle::new("your hand is full; name a packet to drop after it"))
        }
        _ => Ok(()),
    }
}

/// The hand after a pick.
pub fn take(choice: Choice, hand: &Hand) -> Hand {
    match choice {
        Choice::Of(kind) => Hand::of(hand.kinds().chain([kind])),
        Choice::Swap(kind, dropped) => {
            Hand::of(hand.kinds().map(|held| if held == dropped { kind } else { held }))
        }
        _ => hand.clone(),
    }
}

fn is_full(hand: &Hand) -> bool {
    hand.kinds().len() >= HAND_SIZE
}

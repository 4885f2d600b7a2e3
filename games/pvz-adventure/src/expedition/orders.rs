//! The orders that answer an expedition's own decisions.

use pvz_core::{Choice, GameStatus, GameWorld, Move, Obstacle, Order, OrderRule};

use super::kits::Kit;
use crate::{
    perks::{PerkDefinition, handicaps::HANDICAPS},
    runs::answer::Answer,
};

pub static KIT: Order =
    Order::new("kit", "start with three packets and a perk", &Answer("kit")).choosing("name", &[]);

pub static VISIT: Order =
    Order::new("visit", "choose the next battle", &Answer("visit")).choosing("site", &[]);

pub static TAKE: Order =
    Order::new("take", "take a perk, or none", &Answer("take")).choosing("perk", &[]);

pub static RANK: Order = Order::new("rank", "add so many handicaps, before the kit", &BeforeKit)
    .choosing("0-10", &RANKS);

const RANKS: [Choice; HANDICAPS.len() + 1] = {
    let (mut ranks, mut rank) = ([Choice::Nothing; _], 0);
    while rank < ranks.len() {
        ranks[rank] = Choice::Number(rank as i32);
        rank += 1;
    }
    ranks
};

/// The run itself carries it out.
struct BeforeKit;

impl OrderRule for BeforeKit {
    fn check(&self, game: &dyn GameStatus, _: Choice) -> Result<(), Obstacle> {
        let has_kit = KIT.choices_in(game).is_empty();
        if has_kit { Err(Obstacle::new("a rank is chosen before the kit")) } else { Ok(()) }
    }

    fn perform(&self, _: &mut dyn GameWorld, _: Choice) {}
}

/// The rank that a move chooses, if it chooses one.
pub fn rank_of(chosen: Move) -> Option<usize> {
    let Move::Order(order, choice) = chosen else { return None };
    RANKS.iter().position(|rank| *order == RANK && *rank == choice)
}

pub fn starting_with(kit: &Kit) -> Move {
    Move::Order(&KIT, Choice::Word(kit.word))
}

/// `index` counts from 0, and the player from 1.
pub fn visiting(index: usize) -> Move {
    Move::Order(&VISIT, Choice::Number(index as i32 + 1))
}

pub fn taking(rule: &PerkDefinition) -> Move {
    Move::Order(&TAKE, Choice::Word(rule.perk.word()))
}

//! The orders that answer an expedition's own decisions.

use pvz_core::{Choice, Move, Order};

use super::kits::Kit;
use crate::{perks::PerkDefinition, runs::answer::Answer};

pub static KIT: Order =
    Order::new("kit", "start with three packets and a perk", &Answer("kit")).choosing("name", &[]);

pub static VISIT: Order =
    Order::new("visit", "choose the next battle", &Answer("visit")).choosing("site", &[]);

pub static TAKE: Order =
    Order::new("take", "take a perk, or none", &Answer("take")).choosing("perk", &[]);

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

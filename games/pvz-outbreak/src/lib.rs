//! Outbreak: the standard game with the player on the lawn, as a gardener among villagers.
//!
//! It is built on the public API of `pvz-core` and `pvz-commands` alone.
//!
//! ```
//! use pvz_commands::Controller;
//! use pvz_core::{GameStatus, Level};
//!
//! let mut controller = Controller::new(pvz_outbreak::rule_set(), Level::Easy, 7);
//! assert_eq!(controller.game().controlled().unwrap().endurance(), 10);
//!
//! let refusal = controller.run("craft arm").reply.unwrap_err();
//! assert_eq!(refusal.to_string(), "Cannot craft arm: you are not carrying any");
//! ```

mod actors;
mod behaviours;
mod capabilities;
mod commands;
mod items;
mod limbs;
mod orders;
mod scenery;
mod set_up;
pub mod statuses;
mod surroundings;

use pvz_commands::RuleSet;
use pvz_core::Rules;

/// Every kind of object that Outbreak adds, for staging positions.
pub mod kinds {
    pub use crate::{
        actors::{FARMER, GARDENER, GHOUL, SHELLBACK, VILLAGER},
        items::{ARM, CLUB, COIN, FOOD, LEG, MACE, POWER_STAR, SPADE, SUPER_MUSHROOM},
        scenery::{CORPSE, CROP, TREE, WALL},
    };
}

const INTRODUCTION: [&str; 3] = [
    "You are the Gardener, on the lawn. You lose if you die or a zombie gets by.",
    "Each cycle, plant or act: fetch the Spade, and fight from above or below.",
    "Smash a beaten Shellback, and bury dead villagers before they rise.",
];

/// The engine's rules for Outbreak.
pub fn rules() -> Rules {
    let rules = Rules::standard()
        .named("outbreak", 1)
        .with_zombie(&actors::GHOUL)
        .with_zombie(&actors::SHELLBACK)
        .with_set_up(set_up::populate);
    orders::ALL.iter().fold(rules, |rules, order| rules.with_order(order))
}

/// [`rules`] with their commands.
pub fn rule_set() -> RuleSet {
    RuleSet::new(rules())
        .with_introduction(INTRODUCTION)
        .with_command(commands::Inventory)
        .with_command(commands::Actions)
}

//! The keys of the format, for the reader and for editors.

use std::ops::RangeInclusive;

use Form::{Flag, Number, Text};
use pvz_core::Kind;

use crate::battle::{MOST_TURNS, SKY, STARTING_COINS};

pub const VERSION: u32 = 2;
pub const MAX_TURNS: u32 = 1000;
pub const MAX_FIGURE: u32 = 60_000;
const MAX_COINS: u32 = 1_000_000;

/// The keys above the tables, in the order in which they are written.
pub const TOP: &[&str] = &[
    "version", "name", "about", "coins", "sky", "mowers", "shovel", "par", "turns", "hold",
    "guard", "packets", "perks", "ground", "lawn", "arrivals", "plants", "zombies",
];

/// The sort of value that a field holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// A line of text.
    Text,
    /// A whole number.
    Number,
    /// `true` or `false`.
    Flag,
}

/// A key with a single value.
pub struct Key {
    pub name: &'static str,
    pub label: &'static str,
    pub form: Form,
    /// Its value, or for a text its length.
    pub range: RangeInclusive<u32>,
    /// What holds if it is left out, given the kind that it describes.
    pub usual: fn(Option<&Kind>) -> Option<String>,
}

impl Key {
    const fn new(
        name: &'static str,
        label: &'static str,
        form: Form,
        range: RangeInclusive<u32>,
        usual: fn(Option<&Kind>) -> Option<String>,
    ) -> Self {
        Self { name, label, form, range, usual }
    }
}

fn shown(value: impl ToString) -> Option<String> {
    Some(value.to_string())
}

pub const NAME: Key = Key::new("name", "Name", Text, 1..=40, |it| shown(it?.name()));
pub const ABOUT: Key = Key::new("about", "What to notice", Text, 0..=400, |_| None);
pub const COINS: Key =
    Key::new("coins", "Suncoins at the start", Number, 0..=MAX_COINS, |_| shown(STARTING_COINS));
pub const INCOME: Key = Key::new("sky", "Suncoins a turn", Number, 0..=MAX_COINS, |_| shown(SKY));
pub const PAR: Key = Key::new("par", "Par, in turns", Number, 1..=MAX_TURNS, |_| None);
pub const TURNS: Key =
    Key::new("turns", "Most turns", Number, 1..=MAX_TURNS, |_| shown(MOST_TURNS));
pub const HOLD: Key = Key::new("hold", "Hold out for, in turns", Number, 1..=MAX_TURNS, |_| None);
pub const MOWERS: Key = Key::new("mowers", "A mower in each row", Flag, 0..=1, |_| shown(true));
pub const SHOVEL: Key = Key::new("shovel", "A shovel", Flag, 0..=1, |_| shown(true));

pub const SYMBOL: Key = Key::new("symbol", "Symbol", Text, 1..=2, |it| shown(it?.look().symbol));
pub const COST: Key = Key::new("cost", "Cost", Number, 0..=MAX_FIGURE, |it| shown(it?.cost()));
pub const DAMAGE: Key =
    Key::new("damage", "Damage", Number, 0..=MAX_FIGURE, |it| shown(it?.damage()));
pub const ENDURANCE: Key =
    Key::new("endurance", "Endurance", Number, 1..=MAX_FIGURE, |it| shown(it?.endurance()));
pub const RECHARGE: Key =
    Key::new("recharge", "Recharge, in turns", Number, 0..=MAX_TURNS, |it| shown(it?.recharge()));
pub const STEP: Key =
    Key::new("step", "Cycles a step", Number, 1..=MAX_FIGURE, |it| shown(it?.pace()));

pub const OF_BATTLE: &[Key] = &[NAME, ABOUT, COINS, INCOME, PAR, TURNS, HOLD, MOWERS, SHOVEL];
pub const OF_FIRST_BATTLE: &[Key] = &[NAME, ABOUT, COINS, INCOME, PAR, TURNS, MOWERS];
pub const OF_PLANT: &[Key] = &[NAME, SYMBOL, COST, DAMAGE, ENDURANCE, RECHARGE];
pub const OF_ZOMBIE: &[Key] = &[NAME, SYMBOL, DAMAGE, ENDURANCE, STEP];

pub fn find(name: &str) -> Option<&'static Key> {
    [OF_BATTLE, OF_PLANT, OF_ZOMBIE].into_iter().flatten().find(|key| key.name == name)
}

//! What turns up in `Adventure-v1`, `Battles-v0` and `Expedition-v0`, which share their spaces.

use std::sync::LazyLock;

use Figure::{Age, Cost, Damage, Endurance, MaxEndurance, Order, Pace, StepsIn};
use pvz_adventure::Roster;
use pvz_core::{Choice, Kind, Perk, Rules};

use super::Figure;
use crate::slots::Slots;

/// The rule sets whose games these spaces can show.
pub const RULE_SETS: [&str; 2] = ["adventure", "expedition"];
pub const KITS: [&str; 7] = ["gardener", "sapper", "frost", "fire", "hunter", "storm", "gunner"];
pub const PLANTS: usize = 16;
pub const ZOMBIES: usize = 13;
pub const SITES: usize = 2;
pub const BATTLES_WON: &str = "battles won";
pub const HOLD: &str = "hold";
pub const BOSSES: [&str; 3] = ["hurler", "drummer", "gravedigger"];

const MOST_COINS: u32 = 1_000_000;
pub const MOST_TURNS: u32 = 1000;
pub const MOST_ARRIVALS: u32 = 5000;

/// The figures of a game that its rules name, each with the most that it can be.
pub const READINGS: [(&str, u32); 10] = [
    ("sky", MOST_COINS),
    ("last turn", MOST_TURNS),
    (HOLD, MOST_TURNS),
    ("par", MOST_TURNS),
    ("a mower has run", 1),
    ("battle", 8),
    (BATTLES_WON, 8),
    ("points", 300),
    ("bonus turns", 30),
    ("prize mower", 1),
];

/// The same for a site that is on offer.
pub const SITE_READINGS: [(&str, u32); 5] =
    [("coins", 1000), ("sky", 100), ("hold", 30), ("points", 300), ("prize mower", 1)];

/// Kinds of which a tile holds at most one, and what is told of that one.
#[derive(Debug)]
pub struct Layer {
    /// What the names of its planes start with.
    pub prefix: &'static str,
    pub words: &'static [&'static str],
    pub figures: &'static [Figure],
    pub statuses: &'static [&'static str],
    pub readings: &'static [&'static str],
}

/// The first is of every kind that fills its tile.
pub static LAYERS: [Layer; 5] = [
    Layer {
        prefix: "",
        words: &[],
        figures: &Figure::ALL,
        statuses: &["chilled", "stuck", "without its pole"],
        readings: &["cycles to chew", "calls made"],
    },
    Layer {
        prefix: "spikeweed ",
        words: &["spikeweed"],
        figures: &[Endurance, MaxEndurance, Damage, Cost, Age, Order],
        statuses: &[],
        readings: &[],
    },
    Layer {
        prefix: "balloon ",
        words: &["balloon"],
        figures: &[Endurance, Pace, StepsIn, Order],
        statuses: &["chilled"],
        readings: &[],
    },
    Layer {
        prefix: "boss ",
        words: &BOSSES,
        figures: &[Endurance, Damage, Order],
        statuses: &["chilled", "dazed"],
        readings: &[],
    },
    Layer {
        prefix: "mud ",
        words: &["mud"],
        figures: &[Order],
        statuses: &[],
        readings: &["walkers held"],
    },
];

/// The kinds that have readings, while they remember anything. Asking every object for them would
/// take a good part of a step.
pub const WITH_READINGS: [&str; 3] = ["chomper", "dancer", "mud"];

pub static STOCK: LazyLock<Stock> = LazyLock::new(Stock::new);

/// Each kind with its number. A file of version 1 has a kind or two of its own under the same names.
pub fn numbered(kinds: &[&'static Kind]) -> impl Iterator<Item = (&'static Kind, u8)> {
    let all = kinds.iter().copied().chain(Roster::FIRST.zombies());
    all.filter_map(|kind| Some((kind, kinds.iter().position(|it| *it == kind)? as u8)))
}

/// The built-in kinds and perks, numbered.
#[derive(Debug)]
pub struct Stock {
    /// Rules that list them all.
    pub rules: Rules,
    /// The plants, the zombies, the ground and then the markers.
    pub kinds: Vec<&'static Kind>,
    pub ground: Vec<&'static Kind>,
    numbers: Slots<u8>,
}

impl Stock {
    fn new() -> Self {
        let rules = super::rule_set("expedition").expect("it is stock").rules().clone();
        let kinds = [rules.plants().kinds(), rules.zombies().kinds(), rules.scenery()].concat();
        let ground = Roster::SECOND.ground().collect();
        Self { numbers: numbered(&kinds).collect(), rules, kinds, ground }
    }

    pub fn plants(&self) -> &[&'static Kind] {
        self.rules.plants().kinds()
    }

    pub fn zombies(&self) -> &[&'static Kind] {
        self.rules.zombies().kinds()
    }

    pub fn perks(&self) -> &[&'static Perk] {
        self.rules.perks()
    }

    /// The place among the [`kinds`](Self::kinds) of the one that `kind` is, or behaves like.
    #[inline]
    pub fn number(&self, kind: &Kind) -> Option<usize> {
        self.numbers.get(kind.original()).map(|it| usize::from(*it))
    }

    /// Every choice of an order that answers a question, except those of a plant.
    pub fn answers(&self, order: &str) -> Vec<Choice> {
        let perks = self.perks().iter().map(|perk| perk.word());
        match order {
            "kit" => KITS.map(Choice::Word).into(),
            "visit" => (1..=SITES as i32).map(Choice::Number).collect(),
            "take" => ["none"].into_iter().chain(perks).map(Choice::Word).collect(),
            _ => vec![Choice::Word("none")],
        }
    }

    /// Whether an order's choices include each plant, and each swap of two.
    pub fn is_about_plants(order: &str) -> bool {
        order == "pick"
    }
}

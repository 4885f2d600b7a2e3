//! Adventure: battles in turns with nothing hidden, as a campaign, puzzles, runs and scenario files.
//! It is built on the public API of `pvz-core` and `pvz-commands` alone.
//!
//! ```
//! use pvz_commands::Controller;
//! use pvz_core::{GameStatus, Level};
//!
//! let text = r#"
//!     version = 1
//!     name = "One zombie"
//!     packets = ["peashooter"]
//!     arrivals = [{ turn = 1, row = 2, zombie = "zombie" }]
//! "#;
//! let scenario = pvz_adventure::rule_set().read_scenario("mine.toml", text.as_bytes())?;
//! let mut controller = Controller::new(scenario, Level::Easy, 0);
//! controller.run("add peashooter 0 2");
//! controller.run("wait");
//! assert_eq!(controller.game().outlook().stars, Some(3));
//! # Ok::<(), pvz_commands::CommandError>(())
//! ```
//!
//! A [`Mod`] adds plants, zombies and perks from another crate.

mod additions;
mod battle;
mod bosses;
pub mod capabilities;
mod expedition;
mod figures;
mod ground;
mod markers;
mod perks;
mod plants;
mod puzzles;
mod roster;
mod runs;
mod scenario;
mod siege;
mod sites;
mod skills;
mod targets;
mod turn;
mod zombies;

pub use additions::Mod;
use battle::shovel::SHOVEL;
use expedition::revisions::{FIRST, LATEST};
pub use perks::{Effect, Figures, PerkDefinition};
// Only the miner needs these.
#[doc(hidden)]
pub use puzzles::{Piece, Puzzle};
use pvz_commands::{CommandError, RuleSet};
use pvz_core::{Kind, Rules};
pub use roster::Roster;
pub use runs::terms::Terms;
// Only the check of balance needs this.
#[doc(hidden)]
pub use scenario::perk_trial;
pub use scenario::{Field, Form, Group, ScenarioFile, Tile, drawn_battle};
use scenario::{book, mod_book::ModBook};
pub use zombies::Recruit;

const HOW_TO_PLAY: &str = "Planting takes no time: buy what you can, and then end the turn.";
const PRIMER: [&str; 6] = [
    "Nothing in a battle is random, and every zombie is announced.",
    "A zombie enters in the first cycle of its turn, or waits until its tile in column 8 is free.",
    "Suncoins are collected for you, from the sky at the end of each turn and from your plants.",
    "After a purchase, a packet recharges for some turns. With a recharge of 1 you can use it \
     again in the next turn, and with 0 at once.",
    "If a row has a mower, the first zombie to step off column 0 sets it off, and you do not \
     lose. It kills every zombie in the row, and is then gone.",
    "If a battle has a last turn, you lose unless you have won when that turn ends.",
];

/// Every plant, with the figures that it has unless a scenario changes them. Later releases add
/// to these.
pub fn plants() -> impl Iterator<Item = &'static Kind> + Clone {
    Roster::ALL.plants()
}

/// Every zombie, likewise.
pub fn zombies() -> impl Iterator<Item = &'static Kind> + Clone {
    Roster::ALL.zombies()
}

/// `adventure`, which plays the first battle of the campaign. [`RuleSet::built_in`] and
/// [`RuleSet::read_scenario`] give any other.
pub fn rule_set() -> RuleSet {
    let introduction =
        ["A campaign of battles in turns, and puzzles. Nothing is hidden.", HOW_TO_PLAY];
    RuleSet::new(book::opening())
        .with_scenarios(book::Book)
        .without_catching()
        .with_introduction(introduction)
        .with_primer(PRIMER)
}

/// `siege`, a run of six battles that its level and seed decide.
pub fn siege() -> RuleSet {
    let introduction =
        ["Six battles, with a new packet before each. A mower that has run is gone.", HOW_TO_PLAY];
    RuleSet::new(siege::rules())
        .with_earlier_revision(siege::first_revision())
        .without_catching()
        .ranking_losses()
        .with_introduction(introduction)
        .with_primer(PRIMER)
}

/// `expedition`, a run of eight battles along a path that the player chooses, with perks and bosses.
pub fn expedition() -> RuleSet {
    let [latest, first] = [&LATEST, &FIRST].map(|it| expedition::rules(it, &Mod::new()));
    expedition_of(latest).with_earlier_revision(first)
}

fn expedition_of(rules: Rules) -> RuleSet {
    let introduction =
        ["Choose a kit, and then your path through eight battles and two bosses.", HOW_TO_PLAY];
    RuleSet::new(rules)
        .without_catching()
        .ranking_losses()
        .with_introduction(introduction)
        .with_primer(PRIMER)
}

impl Mod {
    /// A rule set like `adventure`, which leads the player through `scenarios`. Each is an id and
    /// the text of a file. They, and any file that the player opens, can name what the mod adds.
    /// `name` and `revision` are as for [`Rules::named`].
    ///
    /// # Errors
    ///
    /// If there is no scenario, if one has a mistake, or if two have the same id.
    pub fn campaign(
        &self,
        name: &'static str,
        revision: u32,
        scenarios: &[(&'static str, &'static str)],
    ) -> Result<RuleSet, CommandError> {
        let book = ModBook::new(name, revision, self, scenarios);
        let introduction = ["A campaign of battles in turns. Nothing is hidden.", HOW_TO_PLAY];
        // The commands come from these rules, and a later battle may have a shovel though the first has none.
        let host = RuleSet::new(book.opening()?.with_order(&SHOVEL)).with_scenarios(book);
        host.without_catching()
            .with_introduction(introduction)
            .with_primer(PRIMER)
            .built_in(scenarios[0].0)
    }

    /// A rule set like `expedition`, whose battles send the mod's zombies too, and whose rewards
    /// offer its plants and perks. Anything that is added changes the draws, and needs a new `revision`.
    pub fn expedition(&self, name: &'static str, revision: u32) -> RuleSet {
        expedition_of(expedition::rules(&LATEST, self).named(name, revision))
    }
}

//! The windows that open over a screen.

use pvz_core::{Kind, Level, Offer, Position};

use crate::{library::Origin, link::Link, storage::StoredText};

#[derive(Clone, Debug)]
pub enum Dialog {
    Menu,
    /// The games that Home has no button for.
    MoreGames,
    Help,
    Settings,
    Licences,
    /// The arrivals to come, and the story so far.
    Story,
    /// What is on a tile.
    Tile(Position),
    /// What stands at either end of a row.
    Row(i8),
    /// What a plant or a zombie does.
    Kind(&'static Kind),
    /// What the perks that are held do.
    Perks,
    /// What is on the lawn that an offer leads to.
    Lawn {
        title: String,
        lawn: Vec<(Position, &'static Kind)>,
    },
    /// What the rewards of an offer do.
    Prizes(Offer),
    Orders,
    /// Asks before the game so far is dropped.
    Restart,
    Open,
    /// What has been typed.
    CommandLine(String),
    NewGame(Setup),
    Share(Share),
    /// Asks before this takes the place of a game that could not be stored.
    Abandon(Origin),
    /// Asks the same for a scenario.
    AbandonDraft {
        text: String,
        stored: Option<StoredText>,
    },
    /// Asks before a kept game or scenario is deleted.
    Delete {
        name: String,
        stored: StoredText,
    },
    Text {
        title: String,
        lines: Vec<String>,
    },
}

#[derive(Clone, Debug)]
pub struct Setup {
    pub rules: &'static str,
    pub level: Level,
    /// The rank that it starts at, unless a seed is typed.
    pub rank: u8,
    /// Whether it is the daily run, whose seed is the date at the moment that it starts.
    pub is_daily: bool,
    /// What is wrong with the seed that was typed.
    pub fault: Option<String>,
}

impl Setup {
    pub fn of(rules: &'static str) -> Self {
        Self { rules, level: Level::default(), rank: 0, is_daily: false, fault: None }
    }
}

#[derive(Clone, Debug)]
pub struct Share {
    pub offers: Vec<(&'static str, Link)>,
    pub chosen: usize,
    /// How the game went, to go before the link.
    pub boast: Option<String>,
    /// What the sender should know first.
    pub caution: Option<String>,
    /// What came of copying.
    pub note: &'static str,
}

impl Share {
    pub fn of(offers: Vec<(&'static str, Link)>, boast: Option<String>) -> Dialog {
        Dialog::Share(Self { offers, chosen: 0, boast, caution: None, note: "" })
    }
}

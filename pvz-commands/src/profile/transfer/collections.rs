use std::{collections::BTreeMap, fmt};

use crate::{CommandError, Storage, StorageError, count, text::listed};

/// What a frontend stores in places of its own choosing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Collection {
    /// The journals of unfinished games.
    Games,
    /// The save of the last game to end, of which there is at most one.
    LastGame,
    /// The scenarios that the player has made.
    Scenarios,
}

/// What to call a stored text in a message, and its bytes.
pub type Item = (String, Result<Vec<u8>, StorageError>);

/// A [`Storage`] that can list all that it holds.
pub trait Collections: Storage {
    /// All of a collection, the oldest first. One that the frontend does not keep is empty.
    fn list(&self, collection: Collection) -> Vec<Item>;

    /// Stores a text as the newest of a collection.
    ///
    /// # Errors
    ///
    /// If it was not stored.
    fn add(&self, collection: Collection, text: &str) -> Result<(), StorageError>;

    /// The preferences that the player has set, by name.
    fn settings(&self) -> BTreeMap<String, String> {
        BTreeMap::new()
    }

    /// Takes an imported preference, if it knows it. None that the player has set is offered.
    fn offer_setting(&self, name: &str, value: &str) {
        _ = (name, value);
    }
}

/// What an export holds, or what an import has added. It displays as "2 records and 1 scenario".
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// Best results in built-in scenarios.
    pub results: usize,
    /// Best scores.
    pub records: usize,
    /// Results of daily runs.
    pub daily_results: usize,
    /// Unfinished games.
    pub games: usize,
    /// The last finished game, if there is one.
    pub finished_games: usize,
    /// The player's own scenarios.
    pub scenarios: usize,
    /// Why each part that was left out was left out.
    pub failures: Vec<CommandError>,
}

impl Report {
    /// Whether it counts nothing.
    pub fn is_empty(&self) -> bool {
        self.parts().is_empty()
    }

    fn parts(&self) -> Vec<String> {
        let all = [
            (self.results, "battle result"),
            (self.records, "record"),
            (self.daily_results, "daily result"),
            (self.games, "unfinished game"),
            (self.finished_games, "finished game"),
            (self.scenarios, "scenario"),
        ];
        all.into_iter()
            .filter(|(many, _)| *many > 0)
            .map(|(many, noun)| count(many, noun))
            .collect()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            f.write_str("nothing")
        } else {
            f.write_str(&listed(self.parts(), "and"))
        }
    }
}

use std::fmt;

use crate::{CommandError, count, text::listed};

/// What a profile holds, or what storing one has added. It displays as "2 records and 1 scenario".
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// Best results in built-in scenarios.
    pub results: usize,
    /// Best scores.
    pub records: usize,
    /// Results of daily runs.
    pub daily_results: usize,
    /// Runs that have ended.
    pub runs: usize,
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
            (self.runs, "past run"),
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

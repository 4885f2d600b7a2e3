//! The highest rank that has been won with each kit, at each level.

use std::collections::BTreeMap;

use pvz_core::Level;
use serde::{Deserialize, Serialize};

use super::PastRun;
use crate::{
    RuleSet,
    profile::records::{key, read_level, title},
    stored::Fault,
};

/// By rule set, level and kit. Those that this program lacks keep theirs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct HighestRanks(BTreeMap<String, BTreeMap<String, BTreeMap<String, u8>>>);

/// The highest ranks that have been won without help, under one revision of a rule set.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RankGrid {
    /// The rule set's name.
    pub rules: &'static str,
    /// Its revision.
    pub revision: u32,
    /// That name, with the revision if it is not the latest.
    pub title: String,
    /// Each kit, with its rank at each of [`Level::ALL`] at which it has won.
    pub kits: Vec<(&'static str, Vec<Option<u8>>)>,
}

impl RankGrid {
    pub(super) fn has_a_win(&self) -> bool {
        self.kits.iter().flat_map(|(_, ranks)| ranks).any(Option::is_some)
    }

    /// A line for each level. Each rank follows its kit, so that a line can be read aloud.
    pub(super) fn lines(&self) -> Vec<String> {
        let line = |(index, level): (usize, &Level)| {
            let cell = |(kit, ranks): &(&str, Vec<Option<u8>>)| {
                let rank = ranks[index].map_or("-".to_owned(), |rank| rank.to_string());
                format!("{kit} {rank:<2} ")
            };
            let cells: String = self.kits.iter().map(cell).collect();
            format!("  {:<7} {}", format!("{level}:"), cells.trim_end())
        };
        let heading = format!("The highest rank won with each kit, in {}:", self.title);
        [heading].into_iter().chain(Level::ALL.iter().enumerate().map(line)).collect()
    }
}

impl HighestRanks {
    pub fn enter(&mut self, won: &PastRun) {
        self.raise(&key(&won.rules, won.revision), won.level.name(), &won.kit, won.rank);
    }

    /// Returns how many ranks that raised.
    pub fn merge(&mut self, other: &Self) -> usize {
        other
            .cells()
            .filter(|&(rules, level, kit, rank)| self.raise(rules, level, kit, rank))
            .count()
    }

    /// Without what an editor may have added to its words.
    pub fn tidied(&self) -> Result<Self, Fault> {
        let (mut tidy, word) = (Self::default(), |text: &str| text.trim().to_lowercase());
        for (rules, level, kit, rank) in self.cells() {
            tidy.raise(&word(rules), read_level(level)?.name(), &word(kit), rank);
        }
        Ok(tidy)
    }

    pub fn grids(&self, rule_sets: &[RuleSet]) -> Vec<RankGrid> {
        let grid = |(age, known): (usize, RuleSet)| {
            let (rules, revision) = (known.name(), known.rules().revision());
            let row = |kit: &&'static str| {
                let rank = |level: &Level| self.get(&key(rules, revision), level.name(), kit);
                (*kit, Level::ALL.iter().map(rank).collect())
            };
            let kits = known.rules().ranks()?.kits.iter().map(row).collect();
            let grid = RankGrid { rules, revision, title: title(rules, revision, age == 0), kits };
            (age == 0 || grid.has_a_win()).then_some(grid)
        };
        rule_sets.iter().flat_map(|known| known.revisions().enumerate()).filter_map(grid).collect()
    }

    fn get(&self, rules: &str, level: &str, kit: &str) -> Option<u8> {
        self.0.get(rules)?.get(level)?.get(kit).copied()
    }

    fn cells(&self) -> impl Iterator<Item = (&str, &str, &str, u8)> {
        self.0.iter().flat_map(|(rules, levels)| {
            levels.iter().flat_map(move |(level, kits)| {
                kits.iter().map(move |(kit, rank)| (&**rules, &**level, &**kit, *rank))
            })
        })
    }

    /// Enters `rank` if it is the highest yet, and says whether it was.
    fn raise(&mut self, rules: &str, level: &str, kit: &str, rank: u8) -> bool {
        let is_higher = Some(rank) > self.get(rules, level, kit);
        if is_higher {
            let levels = self.0.entry(rules.to_owned()).or_default();
            levels.entry(level.to_owned()).or_default().insert(kit.to_owned(), rank);
        }
        is_higher
    }
}

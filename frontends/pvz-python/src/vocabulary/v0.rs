//! What turns up in Standard, Outbreak and Siege.

use pvz_core::{Game, GameStatus, Kind, SUN};
use pvz_outbreak::kinds as outbreak;

use super::word;
use crate::error::Error;

#[derive(Debug, Default)]
pub struct Vocabulary {
    pub plants: Vec<&'static Kind>,
    pub zombies: Vec<&'static Kind>,
    /// The kinds that are neither bought nor sent.
    pub others: Vec<&'static Kind>,
    /// The kinds that can be carried.
    pub items: Vec<&'static Kind>,
    pub statuses: &'static [&'static str],
    pub object_readings: &'static [&'static str],
    pub outlook_readings: &'static [&'static str],
}

impl Vocabulary {
    /// That of the rule set called `name`, less the kinds that its rules list.
    pub fn named(name: &str) -> Result<Self, Error> {
        Ok(match name {
            "standard" => Self { others: vec![&SUN], ..Self::default() },
            "outbreak" => Self::outbreak(),
            "siege" => Self::siege(),
            _ => return Err(Error::unknown("rules", name, "standard, outbreak, siege")),
        })
    }

    fn outbreak() -> Self {
        use outbreak::*;
        let items = vec![&SPADE, &ARM, &LEG, &CLUB, &MACE, &FOOD, &SUPER_MUSHROOM, &POWER_STAR];
        let others = [&SUN, &GARDENER, &FARMER, &VILLAGER, &CORPSE, &CROP, &WALL, &TREE, &COIN];
        Self {
            others: [&others[..], &items].concat(),
            items,
            statuses: &[
                "dormant",
                "dazed",
                "risen",
                "unripe",
                "invincible",
                "springy",
                "missing its left arm",
                "missing its right arm",
                "missing its left leg",
                "missing its right leg",
            ],
            ..Self::default()
        }
    }

    fn siege() -> Self {
        Self {
            plants: pvz_adventure::Roster::FIRST.plants().collect(),
            zombies: pvz_adventure::Roster::FIRST.zombies().collect(),
            statuses: &["chilled", "without its pole"],
            object_readings: &["cycles to chew"],
            outlook_readings: &["battle"],
            ..Self::default()
        }
    }

    /// Takes in the kinds that a new game lists or shows, each in the place of any with its word.
    pub fn learn_from(&mut self, opening: &Game) {
        for kind in opening.rules().plants().kinds() {
            self.replace(kind).unwrap_or_else(|| self.plants.push(kind));
        }
        for kind in opening.rules().zombies().kinds() {
            self.replace(kind).unwrap_or_else(|| self.zombies.push(kind));
        }
        let present = opening.objects().map(|object| object.kind());
        for kind in opening.rules().scenery().iter().copied().chain(present) {
            self.replace(kind).unwrap_or_else(|| self.others.push(kind));
        }
    }

    fn replace(&mut self, kind: &'static Kind) -> Option<()> {
        let mut all = self.plants.iter_mut().chain(&mut self.zombies).chain(&mut self.others);
        all.find(|known| word(known) == word(kind)).map(|known| *known = kind)
    }

    pub fn kinds(&self) -> impl Iterator<Item = &'static Kind> {
        self.plants.iter().chain(&self.zombies).chain(&self.others).copied()
    }
}

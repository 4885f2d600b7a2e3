//! The unfinished games: each fork of a game at its latest, and no older copy.

use std::{cmp::Reverse, collections::BTreeSet, sync::Arc};

use pvz_core::Rules;

use super::Past;
use crate::{Time, stored::SaveFile};

/// An unfinished game, which has not been played over yet.
#[derive(Clone, Debug)]
pub struct Unfinished {
    pub(crate) save: Arc<SaveFile>,
    pub(super) name: Option<String>,
}

impl Unfinished {
    pub(super) fn new(save: SaveFile) -> Self {
        Self { save: Arc::new(save), name: None }
    }

    /// Its journal's [name](crate::Item::name), if it was read from a storage.
    pub fn name(&self) -> &str {
        self.name.as_deref().unwrap_or_default()
    }

    /// When it was last played, if that is known.
    pub fn played(&self) -> Option<Time> {
        self.save.played.filter(|it| *it != Time::default())
    }

    /// The text of its scenario, if it has one and is the player's own game.
    pub fn own_scenario(&self) -> Option<&str> {
        self.save.scenario.as_deref().filter(|_| !self.save.by_link)
    }

    pub(super) fn is_own_game_of(&self, rules: &Rules, seed: Option<i64>) -> bool {
        let save = &self.save;
        !save.by_link
            && seed.is_none_or(|seed| seed == save.seed)
            && save.rules.trim().eq_ignore_ascii_case(rules.name())
            && save.scenario.as_ref() == rules.scenario().map(|it| &it.source)
    }

    /// Whether it is `earlier`, or has gone on from it.
    pub(super) fn follows(&self, earlier: &Self) -> bool {
        self.save.id == earlier.save.id && self.save.trail.follows(&earlier.save.trail)
    }

    /// What has gone on from a copy sorts just after it. Of two at one point, the one that has had
    /// help is the later, and of two that are the same, the stored one is kept.
    fn rank(&self) -> impl Ord + '_ {
        let save = &self.save;
        (save.id, &save.trail, save.assisted_by, save.played, save, self.name.is_some())
    }
}

/// The last to be played is first.
#[derive(Clone, Debug, Default)]
pub(super) struct Games(Vec<Unfinished>);

impl Games {
    /// Copies that hold no time keep their order.
    pub fn of(copies: impl IntoIterator<Item = Unfinished>, past: &Past) -> Self {
        let is_over = |it: &Unfinished| past.following(it.save.id, &it.save.trail).next().is_some();
        let mut games = Vec::from_iter(copies.into_iter().filter(|it| !is_over(it)).enumerate());
        games.sort_by(|(_, one), (_, other)| other.rank().cmp(&one.rank()));
        games.dedup_by(|(_, earlier), (_, later)| later.follows(earlier));
        games.sort_by_key(|(place, game)| (Reverse(game.save.played), *place));
        Self(games.into_iter().map(|(_, game)| game).collect())
    }

    pub fn latest_first(&self) -> &[Unfinished] {
        &self.0
    }
}

impl PartialEq for Games {
    fn eq(&self, other: &Self) -> bool {
        let saves = |games: &Self| BTreeSet::from_iter(games.0.iter().map(|it| it.save.clone()));
        saves(self) == saves(other)
    }
}

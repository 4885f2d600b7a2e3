//! One game with its history and its identity: all that a save holds.

use std::fmt;

use pvz_core::{Event, EventSink, Game, GameStatus, Level, Move, Refusal};
use serde::{Deserialize, Serialize};

use crate::{
    Date, Listing, RuleSet, Time,
    identity::{GameId, Trail},
    timeline::{Entry, Timeline},
};

/// Help that keeps a game from setting a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Assistance {
    /// `cheatPlant` or `addZombie`.
    Cheat,
    /// `undo`.
    Undo,
    /// A hint, or a bot's move.
    Hint,
}

impl fmt::Display for Assistance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Cheat => "a cheat",
            Self::Undo => "an undo",
            Self::Hint => "a hint",
        })
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Playthrough {
    pub rule_set: RuleSet,
    pub timeline: Timeline,
    /// The first help that it has had.
    pub assistance: Option<Assistance>,
    pub id: GameId,
    pub trail: Trail,
    /// The day on which it was opened, if its seed is that day's or the day before's.
    pub opened: Option<Date>,
    /// Its number among the attempts at a daily game, once it is one.
    pub attempt: Option<u32>,
    /// Whether it is a position from a link, which is not the player's own.
    pub came_by_link: bool,
}

/// Enough of a [`Playthrough`] to tell whether it has changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Version {
    pub changes: usize,
    pub assistance: Option<Assistance>,
}

impl Playthrough {
    pub fn new(rule_set: RuleSet, level: Level, seed: i64, now: Option<Time>) -> Self {
        let mut new = Self {
            timeline: Timeline::new(Game::new(rule_set.rules(), level, seed)),
            rule_set,
            assistance: None,
            id: GameId::draw(now),
            trail: Trail::default(),
            opened: None,
            attempt: None,
            came_by_link: false,
        };
        new.open_on(now.map(Time::date));
        new
    }

    pub fn open_on(&mut self, today: Option<Date>) {
        let day = self.day_of_seed();
        self.opened = today.filter(|it| day.is_some() && [Some(*it), it.previous()].contains(&day));
    }

    pub fn day_of_seed(&self) -> Option<Date> {
        Date::of_seed(self.game().seed())
    }

    pub fn game(&self) -> &Game {
        &self.timeline.now().game
    }

    pub fn version(&self) -> Version {
        Version { changes: self.trail.len(), assistance: self.assistance }
    }

    /// The proved puzzle that it is, unless a cheat has changed it.
    pub fn puzzle(&self) -> Option<&Listing> {
        self.rule_set.puzzle().filter(|_| !self.timeline.has_cheated())
    }

    pub fn has_ended(&self) -> bool {
        self.game().outcome().is_some()
    }

    pub fn rank(&self) -> u8 {
        self.rule_set.rules().ranks().map_or(0, |_| self.game().outlook().rank())
    }

    pub fn chooses_rank(&self, chosen: Move) -> bool {
        self.rule_set.rules().ranks().is_some_and(|ranks| ranks.chosen_by(chosen).is_some())
    }

    /// Whether it is the run of the day on which it was opened. A game with a rank never is.
    pub fn is_daily_run(&self) -> bool {
        let is_on_its_day = self.opened.is_some() && self.opened == self.day_of_seed();
        is_on_its_day && self.rule_set.has_daily_run() && self.rank() == 0
    }

    /// A rank is part of how a game starts, like its level.
    pub fn has_begun(&self) -> bool {
        self.timeline.past().iter().filter_map(Entry::as_move).any(|it| !self.chooses_rank(it))
    }

    /// Whether it is worth a journal: it has begun and not ended, under rules that have saves.
    pub fn is_resumable(&self) -> bool {
        self.has_begun() && !self.has_ended() && !self.rule_set.dialect().is_course_edition
    }

    pub fn push(&mut self, entry: Entry, events: &mut impl EventSink) -> Result<(), Refusal> {
        let line = entry.to_string();
        self.timeline.push(entry, events).map(|()| self.trail.add(&line))
    }

    pub fn undo(&mut self, most: usize) -> Vec<Move> {
        let undone = self.timeline.undo(most);
        if !undone.is_empty() {
            self.trail.add(&format!("undo {}", undone.len()));
        }
        undone
    }

    pub fn redo(&mut self, events: &mut Vec<Event>) -> Option<Move> {
        self.timeline.redo(events).inspect(|_| self.trail.add("redo"))
    }

    /// Parts this copy from those that have gone on from how it once `was`, even by the same moves.
    pub fn fork(&mut self, was: Version, now: Option<Time>) {
        self.trail.insert(was.changes, &String::from(GameId::draw(now)));
    }

    /// Whether these moves can be taken back without that being help.
    pub fn forgives(&self, undone: impl IntoIterator<Item = Move>) -> bool {
        undone.into_iter().all(|chosen| self.rule_set.rules().forgives_undo(chosen))
    }
}

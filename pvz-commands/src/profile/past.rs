//! `past.json`: the games that have ended or been given up, so that an old copy is known for one.

use std::cmp::Reverse;

use pvz_core::{GameStatus, Outcome};
use serde::{Deserialize, Serialize};

use super::part::{Part, rows_text};
use crate::{
    Assistance, Document, Time,
    identity::{GameId, Trail},
    playthrough::Playthrough,
    stored::{Fault, FileKind},
};

/// Only the latest games are remembered, and fewer if they are very long.
const MOST_GAMES: usize = 1000;
const MOST_MARKS: usize = 150_000;
/// A copy from later in a longer game than this is taken for a fork, and kept.
const MOST_MARKS_A_GAME: usize = 10_000;

/// In the order of their identities and trails.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Past(Vec<PastGame>);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PastGame {
    id: GameId,
    trail: Trail,
    #[serde(rename = "ended")]
    pub has_ended: bool,
    pub played: Option<Time>,
    pub cycle: u32,
    pub assisted_by: Option<Assistance>,
    /// The id of the built-in scenario that it won.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub won: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PastFile {
    #[serde(rename = "format")]
    _format: String,
    #[serde(rename = "version")]
    _version: u64,
    games: Vec<PastGame>,
}

impl Past {
    pub fn of_one(playthrough: &Playthrough, played: Option<Time>) -> Self {
        let outcome = playthrough.game().outcome();
        let is_won = outcome == Some(Outcome::PlayerWins) && !playthrough.came_by_link;
        Self(vec![PastGame {
            id: playthrough.id,
            trail: playthrough.trail.up_to(MOST_MARKS_A_GAME),
            has_ended: outcome.is_some(),
            played,
            cycle: playthrough.game().cycle(),
            assisted_by: playthrough.assistance,
            won: playthrough.rule_set.listing().filter(|_| is_won).map(|it| it.id.to_owned()),
        }])
    }

    pub fn iter(&self) -> impl Iterator<Item = &PastGame> {
        self.0.iter()
    }

    pub fn knows(&self, id: GameId) -> bool {
        self.0.binary_search_by_key(&id, |game| game.id).is_ok()
    }

    /// The games that have come through this state of one.
    pub fn following(&self, id: GameId, trail: &Trail) -> impl Iterator<Item = &PastGame> {
        let first = self.0.partition_point(|game| (game.id, &game.trail) < (id, trail));
        self.0[first..].iter().take_while(move |game| game.id == id && game.trail.follows(trail))
    }

    fn of(mut games: Vec<PastGame>) -> Self {
        // What has gone on from a game sorts next to it, and says all that it did but an ending.
        games.sort_by(|one, other| other.cmp(one));
        games.dedup_by(|earlier, later| {
            let is_replaced = !earlier.has_ended && later.trail.follows(&earlier.trail);
            earlier.id == later.id && (earlier.trail == later.trail || is_replaced)
        });
        games.sort_by_key(|game| Reverse(game.played));
        games.truncate(MOST_GAMES);
        let mut marks = 0;
        games.retain(|game| {
            marks += game.trail.len();
            marks <= MOST_MARKS
        });
        games.sort();
        Self(games)
    }
}

impl Part for Past {
    const KIND: FileKind = FileKind::Past;
    const VERSION: u64 = 1;
    const FILE: Document<'static> = Document::Past;
    const PENDING: Document<'static> = Document::PendingPast;
    const NOUN: &'static str = "the past games";

    fn from_json(text: &str) -> Result<Self, Fault> {
        Ok(Self::of(serde_json::from_str::<PastFile>(text)?.games))
    }

    fn merge(&mut self, other: &Self) -> usize {
        if other.0.is_empty() {
            return 0;
        }
        let merged = Self::of([&self.0[..], &other.0].concat());
        let new = merged.iter().filter(|game| self.0.binary_search(game).is_err()).count();
        *self = merged;
        new
    }

    fn to_text(&self) -> Result<String, Fault> {
        rows_text::<Self>("games", self.iter())
    }
}

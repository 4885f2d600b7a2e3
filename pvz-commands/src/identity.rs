//! What tells one game from another, and an old copy of a game from a fork of it.

use std::hash::{BuildHasher, Hasher, RandomState};

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use crate::{Time, text::quoted};

/// A game's identity, which all its copies carry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct GameId(u64);

impl GameId {
    /// In a browser the standard library has no randomness but a counter, so the time goes in too.
    pub fn draw(now: Option<Time>) -> Self {
        Self(RandomState::new().hash_one(now.map(|it| it.0)))
    }

    /// The identity of a game that was stored without one.
    pub fn of_start(rules: &str, level: &str, seed: i64, scenario: Option<&str>) -> Self {
        Self(fingerprint(&format!("{rules}/{level}/{seed}/{}", scenario.unwrap_or_default())))
    }

    /// The identity of this game's copy that has come by a link.
    pub fn linked(self) -> Self {
        Self(fingerprint(&format!("link/{}", self.0)))
    }
}

impl TryFrom<String> for GameId {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let id = u64::from_str_radix(text.trim(), 16);
        id.map(Self).map_err(|_| format!("{} is not a game's id", quoted(&text)))
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        format!("{:016x}", id.0)
    }
}

/// A mark for each change that a copy of a game has been through. Undo adds a mark too, so it only
/// grows: one copy is an earlier state of another if its trail is the start of the other's.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Trail(Vec<u16>);

impl Trail {
    /// The trail of a game in which nothing was taken back.
    pub fn of_moves(moves: &[String]) -> Self {
        Self(moves.iter().map(|line| fingerprint(line) as u16).collect())
    }

    pub fn add(&mut self, change: &str) {
        self.insert(self.len(), change);
    }

    pub fn insert(&mut self, index: usize, change: &str) {
        self.0.insert(index, fingerprint(change) as u16);
    }

    pub fn extend(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether this is `earlier`, or has gone on from it.
    pub fn follows(&self, earlier: &Self) -> bool {
        self.0.starts_with(&earlier.0)
    }

    /// The marks after the first `count`.
    pub fn after(&self, count: usize) -> Self {
        Self(self.0[count..].to_vec())
    }

    /// The first `count` marks, or all of them.
    pub fn up_to(&self, count: usize) -> Self {
        Self(self.0[..count.min(self.len())].to_vec())
    }
}

impl TryFrom<String> for Trail {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mark = |digits: &[u8]| {
            let digits = str::from_utf8(digits).ok().filter(|it| it.len() == 4)?;
            u16::from_str_radix(digits, 16).ok()
        };
        let marks: Option<_> = text.trim().as_bytes().chunks(4).map(mark).collect();
        marks.map(Self).ok_or_else(|| format!("{} is not a game's trail", quoted(&text)))
    }
}

impl From<Trail> for String {
    fn from(trail: Trail) -> Self {
        trail.0.iter().map(|mark| format!("{mark:04x}")).collect()
    }
}

/// Letter case and spaces, which an editor may change, do not count.
fn fingerprint(text: &str) -> u64 {
    let mut hasher = FnvHasher::default();
    let letters = text.bytes().filter(|it| !it.is_ascii_whitespace());
    letters.for_each(|letter| hasher.write_u8(letter.to_ascii_lowercase()));
    let hash = hasher.finish();
    hash ^ (hash >> 32)
}

//! The lawn of a file, its ground, and the tile to be guarded.

use pvz_core::{Kind, Position};
use toml_edit::{InlineTable, Item};

use super::ScenarioFile;
use crate::{
    battle::setup::Placement,
    scenario::{
        goals,
        lawn::{self, BARE},
    },
};

/// What a file has on a tile of the lawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tile {
    /// Nothing.
    Bare,
    /// A kind, with its endurance at the start.
    Filled(&'static Kind, u16),
    /// A word with a mistake.
    Unreadable,
}

impl ScenarioFile {
    /// What stands on a tile at the start.
    pub fn tile(&self, at: Position) -> Tile {
        self.look_up("lawn", at, |word| lawn::place(word, at, &self.catalogue))
    }

    /// Puts a kind on a tile of the lawn, or clears it. Any other position is ignored.
    pub fn set_tile(&mut self, at: Position, kind: Option<&Kind>) {
        self.paint("lawn", at, kind);
    }

    /// The ground of a tile, which is bare where it is grass.
    pub fn ground(&self, at: Position) -> Tile {
        self.look_up("ground", at, |word| lawn::place_ground(word, at, self.roster()))
    }

    /// Lays some of the [roster's](Self::roster) ground on a tile of the lawn, or grass.
    pub fn set_ground(&mut self, at: Position, kind: Option<&Kind>) {
        self.paint("ground", at, kind);
    }

    /// The tile of the plant that must not die.
    pub fn guard(&self) -> Option<Position> {
        goals::tile(self.top().get("guard")?).ok()
    }

    /// Marks the plant on a tile as the one to guard, or none.
    pub fn set_guard(&mut self, at: Option<Position>) {
        let table = |at: Position| {
            InlineTable::from_iter([("col", i64::from(at.col)), ("row", i64::from(at.row))]).into()
        };
        self.write(None, "guard", at.map(table));
    }

    fn look_up(
        &self,
        key: &str,
        at: Position,
        place: impl Fn(&str) -> Result<Placement, String>,
    ) -> Tile {
        let row = lawn::rows(self.picture(key)).nth(at.row as usize);
        match row.and_then(|(_, tiles)| tiles.get(at.col as usize).copied()) {
            None | Some(BARE) => Tile::Bare,
            Some(word) => {
                place(word).map_or(Tile::Unreadable, |it| Tile::Filled(it.kind, it.endurance))
            }
        }
    }

    fn paint(&mut self, key: &str, at: Position, kind: Option<&Kind>) {
        if !Position::lawn().any(|it| it == at) {
            return;
        }
        let picture = lawn::with_tile(self.picture(key), at, kind.map_or(BARE, Kind::word));
        let is_bare = picture.split_whitespace().all(|tile| tile == BARE);
        self.write(None, key, (!is_bare).then(|| picture.into()));
    }

    fn picture(&self, key: &str) -> &str {
        self.toml.get(key).and_then(Item::as_str).unwrap_or("")
    }
}

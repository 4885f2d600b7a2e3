//! What a press on one of the editor's boards does.

use pvz_adventure::{ScenarioFile, Tile};
use pvz_core::{Kind, Position};

use super::Editor;

/// What a board is painted with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Rubber,
    /// A plant or a zombie.
    Piece(&'static Kind),
    Ground(&'static Kind),
    /// The mark on the plant that must not die.
    Guard,
}

impl Brush {
    /// The same brush in a file that has changed, or the first of `usual` if it has gone.
    pub(super) fn carried_to(
        self,
        file: &ScenarioFile,
        usual: impl Iterator<Item = &'static Kind>,
    ) -> Self {
        let same = match self {
            Self::Piece(kind) => file.kind(kind.word()).map(Self::Piece),
            Self::Ground(_) | Self::Guard if file.is_outdated() => None,
            _ => Some(self),
        };
        same.unwrap_or_else(|| Self::first_of(usual))
    }

    pub(super) fn first_of(mut kinds: impl Iterator<Item = &'static Kind>) -> Self {
        kinds.next().map_or(Self::Rubber, Self::Piece)
    }
}

impl Editor {
    /// Painting a thing over itself rubs it out. The rubber takes the ground only from a tile on
    /// which nothing stands.
    pub fn paint(&mut self, at: Position) {
        let brush = self.lawn_brush;
        self.change(|file| match brush {
            Brush::Rubber if file.tile(at) == Tile::Bare => file.set_ground(at, None),
            Brush::Rubber => put(file, at, None),
            Brush::Piece(kind) => put(file, at, unless_on(file.tile(at), kind)),
            Brush::Ground(kind) => file.set_ground(at, unless_on(file.ground(at), kind)),
            Brush::Guard => file.set_guard((file.guard() != Some(at)).then_some(at)),
        });
    }

    pub fn send(&mut self, turn: u32, row: i8) {
        let (brush, col) = (self.arrival_brush, self.rising_col);
        self.change(|file| match (brush, col) {
            (Brush::Piece(kind), Some(col)) => file.add_rising(turn, Position::new(col, row), kind),
            (Brush::Piece(kind), None) => file.add_arrival(turn, row, kind),
            _ => file.remove_arrival(turn, row),
        });
    }

    /// The columns that have ground. The rules say which ground a zombie can rise from.
    pub fn cols_with_ground(&self) -> impl Iterator<Item = i8> {
        let has_ground = |at: Position| self.file.ground(at) != Tile::Bare;
        (0..Position::LAWN_COLS)
            .filter(move |&col| (0..Position::ROWS).any(|row| has_ground(Position::new(col, row))))
    }
}

fn unless_on(tile: Tile, kind: &'static Kind) -> Option<&'static Kind> {
    (!matches!(tile, Tile::Filled(there, _) if there == kind)).then_some(kind)
}

/// A mark goes with the plant that it was on.
fn put(file: &mut ScenarioFile, at: Position, kind: Option<&Kind>) {
    file.set_tile(at, kind);
    if kind.is_none() && file.guard() == Some(at) {
        file.set_guard(None);
    }
}

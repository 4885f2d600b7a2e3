//! What fills each tile, and what lies in the way of a shot.

use crate::{
    Position,
    objects::traits::Traits,
    set_bits,
    world::{record::Record, tile::Tile},
};

const EMPTY: i16 = -1;

/// Each mask has a [bit](Position::lawn_bit) for each tile of the lawn.
#[derive(Clone, Debug)]
pub(crate) struct Grid {
    /// The index of the living object that fills each tile. The last is written, and never read.
    occupants: [i16; Tile::COUNT + 1],
    pub filled: u32,
    /// Where the occupant is rooted.
    pub planted: u32,
    /// Where a shot must meet the occupant.
    in_way: u32,
    /// Where something lies that intercepts shots.
    intercepted: u32,
}

impl Grid {
    pub fn new() -> Self {
        Self { occupants: [EMPTY; _], filled: 0, planted: 0, in_way: 0, intercepted: 0 }
    }

    #[inline]
    pub fn occupant(&self, at: Position) -> Option<usize> {
        at.is_on_board().then(|| self.occupants[Tile::of(at).index()].try_into().ok())?
    }

    /// Follows the records, once the one at `index` has been taken out.
    #[inline]
    pub fn close_gap(&mut self, index: usize) {
        self.occupants.iter_mut().for_each(|it| *it -= i16::from(*it > index as i16));
    }

    #[inline]
    pub fn fill(&mut self, record: &Record, index: usize) {
        self.occupants[record.tile.index()] = index as i16;
        let bit = record.tile.lawn_bit();
        self.filled |= bit;
        self.planted |= bit * u32::from(record.traits.has(Traits::ROOTED));
        self.in_way |= bit * u32::from(record.traits.has(Traits::MEETS_SHOTS));
    }

    #[inline]
    pub fn clear(&mut self, tile: Tile) {
        self.occupants[tile.index()] = EMPTY;
        let others = !tile.lawn_bit();
        self.filled &= others;
        self.planted &= others;
        self.in_way &= others;
    }

    #[inline]
    pub fn is_intercepted(&self, at: Position) -> bool {
        self.intercepted & at.lawn_bit() != 0
    }

    pub fn set_intercepted(&mut self, at: Position, is_so: bool) {
        self.intercepted = self.intercepted & !at.lawn_bit() | (at.lawn_bit() * u32::from(is_so));
    }

    /// The columns of the lawn in which a shot from `from` meets something, nearest first.
    #[inline]
    pub fn in_way_of_shot(&self, from: Position) -> impl Iterator<Item = i8> + use<> {
        let rows = (self.in_way | self.intercepted).to_le_bytes();
        let row = rows.get(from.row as usize).map_or(0, |row| u32::from(*row));
        set_bits(row & (u32::MAX << (from.col + 1))).map(|col| col as i8)
    }
}

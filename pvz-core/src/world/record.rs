use crate::{
    Cause, Kind, ObjectId, Position, Subject,
    objects::{state::Memory, traits::Traits},
    world::tile::Tile,
};

/// All that differs between two objects of a kind.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Record {
    pub kind: &'static Kind,
    pub id: ObjectId,
    pub born: u32,
    pub carrier: Option<ObjectId>,
    pub position: Position,
    /// That of its position while it is [on the board](Self::is_on_board). The container keeps it.
    pub tile: Tile,
    pub endurance: u16,
    pub max_endurance: u16,
    /// Set from its death until its `on_exit` has run.
    pub pending_exit: Option<Cause>,
    pub fills_tile: bool,
    /// A sun has none of them.
    pub traits: Traits,
    pub memory: Memory,
}

impl Record {
    #[inline]
    pub fn new(kind: &'static Kind, id: ObjectId, position: Position, born: u32) -> Self {
        Self {
            kind,
            id,
            born,
            carrier: None,
            position,
            tile: Tile::of(position),
            endurance: kind.endurance(),
            max_endurance: kind.endurance(),
            pending_exit: None,
            fills_tile: false,
            traits: Traits::default(),
            memory: Memory::default(),
        }
    }

    #[inline]
    pub fn is_alive(&self) -> bool {
        self.endurance > 0
    }

    #[inline]
    pub fn age(&self, cycle: u32) -> u32 {
        cycle.saturating_sub(self.born)
    }

    /// Whether it is alive, not carried, and not past the edge.
    #[inline]
    pub fn is_on_board(&self) -> bool {
        debug_assert_eq!(self.tile, self.find_tile());
        self.tile.is_on_board()
    }

    #[inline]
    pub fn find_tile(&self) -> Tile {
        if self.is_alive() && self.carrier.is_none() { Tile::of(self.position) } else { Tile::NONE }
    }

    pub fn is_catchable(&self) -> bool {
        let lies_on_lawn = self.is_on_board() && self.position.is_on_lawn();
        lies_on_lawn && !self.traits.has(Traits::FILLS_TILE) && self.kind.catch_value().is_some()
    }

    #[inline]
    pub fn subject(&self) -> Subject {
        Subject { id: self.id, kind: self.kind, position: self.position }
    }
}

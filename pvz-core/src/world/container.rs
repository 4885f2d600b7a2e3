use std::{
    iter,
    ops::{Index, Range},
};

use crate::{
    Cause, Kind, ObjectId, Position, Subject,
    objects::state::Memory,
    plants::ROOTED,
    world::loose::{Item, Loose, Place, next_pile},
};

const ROWS: usize = Position::ROWS as usize;
const COLS: usize = Position::BOARD_COLS as usize;

/// All that differs between two objects of a kind.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Record {
    pub kind: &'static Kind,
    pub id: ObjectId,
    pub born: u32,
    pub carrier: Option<ObjectId>,
    pub position: Position,
    pub endurance: u16,
    pub max_endurance: u16,
    /// Set from its death until its `on_exit` has run.
    pub pending_exit: Option<Cause>,
    pub fills_tile: bool,
    /// These are its kind's, noted as it is added, since asking a behaviour is slow.
    pub meets_shots: bool,
    pub prevents_victory: bool,
    pub is_rooted: bool,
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
            endurance: kind.endurance(),
            max_endurance: kind.endurance(),
            pending_exit: None,
            fills_tile: false,
            meets_shots: false,
            prevents_victory: false,
            is_rooted: false,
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
        self.is_alive() && self.carrier.is_none() && self.position.is_on_board()
    }

    pub fn is_catchable(&self) -> bool {
        let lies_on_lawn = self.is_on_board() && self.position.is_on_lawn();
        lies_on_lawn && !self.kind.fills_tile() && self.kind.catch_value().is_some()
    }

    #[inline]
    pub fn subject(&self) -> Subject {
        Subject { id: self.id, kind: self.kind, position: self.position }
    }
}

/// The objects in order of creation, with an index from each tile to the one that fills it.
///
/// Indices hold until [`compact`](Self::compact), which never runs while an object acts.
#[derive(Clone, Debug)]
pub(crate) struct Container {
    records: Vec<Record>,
    /// For each row, a bit for each filled column. `grid` is stale wherever the bit is clear.
    filled: [u16; ROWS],
    /// Likewise for those whose occupant a shot must meet.
    in_way: [u16; ROWS],
    /// Likewise for those whose occupant is rooted.
    planted: [u16; ROWS],
    /// Likewise for those on which something lies that intercepts shots.
    intercepted: [u16; ROWS],
    grid: [[u16; COLS]; ROWS],
    /// None until something is added that fills no tile, so that the usual game pays nothing.
    loose: Option<Box<Loose>>,
    /// No record before this one is dead.
    first_dead: usize,
    threats: usize,
    pending_exits: usize,
}

impl Container {
    /// The most objects at once. It stops an extension that spawns without end.
    const CAPACITY: usize = 4096;

    pub fn new() -> Self {
        Self {
            records: Vec::with_capacity(24),
            filled: [0; ROWS],
            in_way: [0; ROWS],
            planted: [0; ROWS],
            intercepted: [0; ROWS],
            grid: [[0; COLS]; ROWS],
            loose: None,
            first_dead: usize::MAX,
            threats: 0,
            pending_exits: 0,
        }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.records.len()
    }

    pub fn iter(&self) -> std::slice::Iter<'_, Record> {
        self.records.iter()
    }

    pub fn has_loose(&self) -> bool {
        self.loose.is_some()
    }

    /// The living objects that lie on a tile or are carried, pile by pile.
    #[inline(always)]
    pub fn loose_at(&self, place: Place) -> &[Item] {
        if let Some(loose) = &self.loose { loose.at(place) } else { &[] }
    }

    /// What lies on the lawn and can be caught.
    pub fn catchable(&self) -> impl Iterator<Item = &Record> {
        let mut items = self.loose.as_ref().map_or(&[][..], |loose| loose.all());
        let may_hold_any = |pile: &&[Item]| pile[0].kind.catch_value().is_some();
        let prizes = iter::from_fn(move || next_pile(&mut items)).filter(may_hold_any).flatten();
        prizes.filter_map(|item| self.get(item.id)).filter(|record| record.is_catchable())
    }

    /// The index of the `nth` object that is not inert.
    #[inline]
    pub fn actor(&self, nth: usize) -> Option<usize> {
        match &self.loose {
            None => (nth < self.records.len()).then_some(nth),
            Some(loose) => loose.actors.get(nth).map(|index| usize::from(*index)),
        }
    }

    /// The indices among which the dead are.
    pub fn maybe_dead(&self) -> Range<usize> {
        self.first_dead..self.records.len()
    }

    /// A living object.
    pub fn get(&self, id: ObjectId) -> Option<&Record> {
        Some(&self.records[self.find(id)?])
    }

    pub fn has_threats(&self) -> bool {
        self.threats > 0
    }

    pub fn has_pending_exits(&self) -> bool {
        self.pending_exits > 0
    }

    /// The index of a living object.
    #[inline]
    pub fn find(&self, id: ObjectId) -> Option<usize> {
        let index = self.records.binary_search_by_key(&id, |record| record.id).ok()?;
        self.records[index].is_alive().then_some(index)
    }

    /// The index of the living object that fills a tile.
    #[inline]
    pub fn occupant(&self, at: Position) -> Option<usize> {
        let (col, row) = (at.col as usize, at.row as usize);
        let index = *self.grid.get(row)?.get(col)?;
        (self.filled[row] >> col & 1 == 1).then_some(index.into())
    }

    /// A bit for each tile of the lawn that could take a plant. A row's low byte is its lawn.
    #[inline]
    pub fn open_lawn(&self) -> u32 {
        let barred = self.loose.as_ref().map_or(0, |loose| loose.barred);
        !(u32::from_le_bytes(self.filled.map(|row| row as u8)) | barred)
    }

    /// A bit for each tile of the lawn on which something is rooted.
    #[inline]
    pub fn planted_lawn(&self) -> u32 {
        let underfoot = self.loose.as_ref().map_or(0, |loose| loose.planted);
        u32::from_le_bytes(self.planted.map(|row| row as u8)) | underfoot
    }

    /// The columns of the lawn in which a shot from `from` meets something, nearest first.
    #[inline]
    pub fn in_way_of_shot(&self, from: Position) -> impl Iterator<Item = i8> + use<> {
        let row = from.row as usize;
        let row = if row < ROWS { self.in_way[row] | self.intercepted[row] } else { 0 };
        let mut cols = row & ((1 << Position::LAWN_COLS) - 1) & (u16::MAX << (from.col + 1));
        iter::from_fn(move || {
            let col = (cols != 0).then_some(cols.trailing_zeros() as i8);
            cols &= cols.wrapping_sub(1);
            col
        })
    }

    /// The index of what lies on a tile of the board and intercepts shots.
    #[inline]
    pub fn interceptor(&self, at: Position) -> Option<usize> {
        let is_there = self.intercepted[at.row as usize] >> at.col & 1 == 1;
        self.find(self.loose.as_ref().filter(|_| is_there)?.interceptor(at)?)
    }

    /// Adds an object unless it is off the board, or the tile that it fills or the container is full.
    pub fn add(&mut self, mut record: Record) -> Option<usize> {
        record.meets_shots = !record.kind.behaviour.ignores_shots();
        record.prevents_victory = record.kind.prevents_victory();
        record.is_rooted = record.kind.can(&ROOTED);
        let (index, at) = (self.records.len(), record.position);
        let is_taken = record.fills_tile && self.occupant(at).is_some();
        if index >= Self::CAPACITY || !at.is_on_board() || is_taken {
            return None;
        }
        if !record.fills_tile && self.loose.is_none() {
            self.loose = Some(Box::new(Loose::new(index as u16)));
        }
        self.threats += usize::from(record.prevents_victory);
        self.records.push(record);
        self.note_actor(index);
        self.list(index);
        Some(index)
    }

    /// Whether an object could move to `at`. One that is sharing its tile needs a free one too.
    #[inline]
    pub fn has_room(&self, record: &Record, at: Position) -> bool {
        let needs_tile = || record.fills_tile || record.kind.fills_tile();
        at.is_on_board() && !(self.occupant(at).is_some() && needs_tile())
    }

    /// Puts an object, and what it carries, at `to`. The caller has seen that there is room.
    #[inline]
    pub fn place(&mut self, index: usize, to: Position) {
        self.set_place(index, to, None);
        if self.has_loose() {
            self.stop_sharing(index);
        }
        if self.has_load(index) {
            for item in self.load_of(index) {
                self.records[item].position = to;
            }
        }
    }

    /// Has an object that was sharing a tile fill the one that it has moved to.
    #[inline]
    fn stop_sharing(&mut self, index: usize) {
        let record = &self.records[index];
        if !record.fills_tile && record.kind.fills_tile() {
            self.unlist(index);
            self.records[index].fills_tile = true;
            self.list(index);
        }
    }

    /// Hands an object that fills no tile to another. What it carried itself stays behind.
    pub fn attach(&mut self, item: usize, carrier: usize) {
        self.release_load(item);
        let Record { id, position, .. } = self.records[carrier];
        self.set_place(item, position, Some(id));
    }

    pub fn release_load(&mut self, carrier: usize) {
        if self.has_load(carrier) {
            for item in self.load_of(carrier) {
                self.set_place(item, self.records[item].position, None);
            }
        }
    }

    /// Keeps an object from ageing in the current cycle.
    pub fn stall(&mut self, index: usize) {
        self.records[index].born += 1;
    }

    pub fn memory_mut(&mut self, index: usize) -> &mut Memory {
        &mut self.records[index].memory
    }

    /// Sets the endurance of a living object, which stays alive.
    #[inline]
    pub fn set_endurance(&mut self, index: usize, endurance: u16, max: u16) {
        let record = &mut self.records[index];
        record.endurance = endurance.max(1);
        record.max_endurance = max.max(record.endurance);
    }

    /// Ends a living object, which frees its tile at once.
    pub fn kill(&mut self, index: usize, cause: Cause) {
        self.unlist(index);
        self.first_dead = self.first_dead.min(index);
        let record = &mut self.records[index];
        (record.endurance, record.pending_exit) = (0, Some(cause));
        self.threats -= usize::from(record.prevents_victory);
        self.pending_exits += 1;
    }

    /// The cause of an object's death, the first time that it is asked for.
    pub fn take_pending_exit(&mut self, index: usize) -> Option<Cause> {
        let cause = self.records[index].pending_exit.take()?;
        self.pending_exits -= 1;
        Some(cause)
    }

    /// Drops the dead whose `on_exit` has run, keeping the order of the rest.
    pub fn compact(&mut self) {
        let candidates = self.maybe_dead();
        let mut kept = candidates.start.min(candidates.end);
        self.first_dead = usize::MAX;
        if let Some(loose) = &mut self.loose {
            loose.actors.truncate(loose.actors.partition_point(|index| usize::from(*index) < kept));
        }
        for index in candidates {
            let record = self.records[index];
            if record.pending_exit.is_some() {
                self.first_dead = self.first_dead.min(kept);
            } else if !record.is_alive() {
                continue;
            }
            self.records[kept] = record;
            self.mark(kept);
            self.note_actor(kept);
            kept += 1;
        }
        self.records.truncate(kept);
    }

    #[inline]
    fn has_load(&self, carrier: usize) -> bool {
        self.loose.as_ref().is_some_and(|loose| {
            loose.has_loads() && !loose.at(Place::Carrier(self.records[carrier].id)).is_empty()
        })
    }

    fn load_of(&self, carrier: usize) -> Vec<usize> {
        let load = self.loose_at(Place::Carrier(self.records[carrier].id));
        load.iter().filter_map(|item| self.find(item.id)).collect()
    }

    #[inline]
    fn set_place(&mut self, index: usize, position: Position, carrier: Option<ObjectId>) {
        self.unlist(index);
        let record = &mut self.records[index];
        (record.position, record.carrier) = (position, carrier);
        self.list(index);
    }

    #[inline]
    fn note_actor(&mut self, index: usize) {
        if let Some(loose) = &mut self.loose
            && !self.records[index].kind.is_inert()
        {
            loose.actors.push(index as u16);
        }
    }

    /// Enters a living object in the grid, or among the loose.
    #[inline]
    fn list(&mut self, index: usize) {
        if self.records[index].fills_tile {
            self.mark(index);
        } else if let Some(loose) = &mut self.loose {
            loose.insert(&self.records[index]);
            self.note_interceptor(index);
        }
    }

    #[inline]
    fn unlist(&mut self, index: usize) {
        if self.records[index].fills_tile {
            self.unmark(index);
        } else if let Some(loose) = &mut self.loose {
            loose.remove(&self.records[index]);
            self.note_interceptor(index);
        }
    }

    /// Looks at a tile again, once something loose has come to it or left it.
    #[inline(never)]
    fn note_interceptor(&mut self, index: usize) {
        let Record { kind, position: at, .. } = self.records[index];
        if kind.behaviour.intercepts_shots() && at.is_on_board() {
            let is_there = self.loose.as_ref().is_some_and(|it| it.interceptor(at).is_some());
            let row = &mut self.intercepted[at.row as usize];
            *row = *row & !(1 << at.col) | u16::from(is_there) << at.col;
        }
    }

    #[inline]
    fn filled_tile(&self, index: usize) -> Option<(usize, usize)> {
        let record = &self.records[index];
        let Position { col, row } = record.position;
        (record.fills_tile && record.is_on_board()).then_some((col as usize, row as usize))
    }

    #[inline]
    fn mark(&mut self, index: usize) {
        if let Some((col, row)) = self.filled_tile(index) {
            self.filled[row] |= 1 << col;
            self.in_way[row] |= u16::from(self.records[index].meets_shots) << col;
            self.planted[row] |= u16::from(self.records[index].is_rooted) << col;
            self.grid[row][col] = index as u16;
        }
    }

    #[inline]
    fn unmark(&mut self, index: usize) {
        if let Some((col, row)) = self.filled_tile(index) {
            self.filled[row] &= !(1 << col);
            self.in_way[row] &= !(1 << col);
            self.planted[row] &= !(1 << col);
        }
    }
}

impl Index<usize> for Container {
    type Output = Record;

    #[inline]
    fn index(&self, index: usize) -> &Record {
        &self.records[index]
    }
}

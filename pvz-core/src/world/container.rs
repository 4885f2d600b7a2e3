use std::{
    iter,
    ops::{Index, Range},
};

use crate::{
    Cause, ObjectId, Position,
    objects::{state::Memory, traits::Traits},
    prefetch,
    world::{
        actors::Actors,
        grid::Grid,
        loose::{Item, Loose, next_pile},
        record::Record,
        tile::Tile,
    },
};

/// An empty range that any index widens to just itself.
const NO_RECORDS: Range<usize> = Range { start: usize::MAX, end: 0 };

/// Most games have no more objects than this, and most battles no more than twice as many.
const FEW: usize = 8;
const GUESSES: usize = 32;

/// The objects in order of creation, with an index from each tile to the one that fills it.
///
/// Indices hold until [`compact`](Self::compact), which never runs while an object acts.
#[derive(Clone, Debug)]
pub(crate) struct Container {
    records: Vec<Record>,
    grid: Grid,
    actors: Actors,
    /// Where to look first for an id, by its last bits.
    guesses: [u8; GUESSES],
    /// None until something is added that fills no tile, so that the usual game pays nothing.
    loose: Option<Box<Loose>>,
    /// No record outside these is dead.
    dead: Range<usize>,
    threats: usize,
    pending_exits: usize,
}

impl Container {
    /// The most objects at once. It stops an extension that spawns without end.
    const CAPACITY: usize = 4096;

    pub fn new() -> Self {
        Self {
            records: Vec::with_capacity(24),
            grid: Grid::new(),
            actors: Actors::default(),
            guesses: [0; _],
            loose: None,
            dead: NO_RECORDS,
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

    /// Fetches as much as most games have.
    #[inline]
    pub fn prefetch(&self) {
        let (first, bytes) = (self.records.as_ptr(), FEW * size_of::<Record>());
        prefetch(first, bytes);
        // Asking for the same again is cheaper than a branch.
        prefetch(first.wrapping_add(FEW * usize::from(self.records.len() >= FEW)), bytes);
        self.loose.iter().for_each(|loose| loose.prefetch());
    }

    pub fn has_loose(&self) -> bool {
        self.loose.is_some()
    }

    /// A number that changes when anything but a plant comes to lie on a tile, or leaves one.
    #[inline]
    pub fn ground_edition(&self) -> u32 {
        self.loose.as_ref().map_or(0, |loose| loose.changes)
    }

    /// The living objects that one carries, oldest first.
    pub fn carried_by(&self, carrier: ObjectId) -> &[Item] {
        self.loose.as_ref().map_or(&[], |loose| loose.carried_by(carrier))
    }

    /// The living objects that lie on a tile, pile by pile. None lie off the board.
    #[inline(always)]
    pub fn loose_on(&self, at: Position) -> &[Item] {
        self.loose.as_ref().filter(|_| at.is_on_board()).map_or(&[], |loose| loose.on(at))
    }

    /// What lies on the lawn and can be caught.
    pub fn catchable(&self) -> impl Iterator<Item = &Record> {
        let mut items = self.loose.as_ref().map_or(&[][..], |loose| loose.all());
        let may_hold_any = |pile: &&[Item]| pile[0].kind.catch_value().is_some();
        let prizes = iter::from_fn(move || next_pile(&mut items)).filter(may_hold_any).flatten();
        prizes.filter_map(|item| self.get(item.id)).filter(|record| record.is_catchable())
    }

    #[inline]
    pub fn actors(&self) -> &Actors {
        &self.actors
    }

    /// The indices among which the dead are.
    pub fn maybe_dead(&self) -> Range<usize> {
        self.dead.clone()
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
        let guess = usize::from(self.guesses[id.get() as usize % GUESSES]);
        let is_right = self.records.get(guess).is_some_and(|record| record.id == id);
        let index = if is_right { guess } else { self.search(id)? };
        self.records[index].is_alive().then_some(index)
    }

    #[inline(never)]
    fn search(&self, id: ObjectId) -> Option<usize> {
        self.records.binary_search_by_key(&id, |record| record.id).ok()
    }

    /// The index of the living object that fills a tile.
    #[inline]
    pub fn occupant(&self, at: Position) -> Option<usize> {
        self.grid.occupant(at)
    }

    /// A bit for each tile of the lawn that could take a plant.
    #[inline]
    pub fn open_lawn(&self) -> u32 {
        let barred = self.loose.as_ref().map_or(0, |loose| loose.barred);
        !(self.grid.filled | barred)
    }

    /// A bit for each tile of the lawn on which something is rooted.
    #[inline]
    pub fn planted_lawn(&self) -> u32 {
        let underfoot = self.loose.as_ref().map_or(0, |loose| loose.planted);
        self.grid.planted | underfoot
    }

    /// The columns of the lawn in which a shot from `from` meets something, nearest first.
    #[inline]
    pub fn in_way_of_shot(&self, from: Position) -> impl Iterator<Item = i8> + use<> {
        self.grid.in_way_of_shot(from)
    }

    /// The index of what lies on a tile of the lawn and intercepts shots.
    #[inline]
    pub fn interceptor(&self, at: Position) -> Option<usize> {
        let is_there = self.grid.is_intercepted(at);
        self.find(self.loose.as_ref().filter(|_| is_there)?.interceptor(at)?)
    }

    /// Adds an object unless it is off the board, or the tile that it fills or the container is full.
    #[inline(always)]
    pub fn add(&mut self, record: Record) -> Option<usize> {
        let (index, at) = (self.records.len(), record.position);
        let is_taken = record.fills_tile && self.occupant(at).is_some();
        if index >= Self::CAPACITY || !at.is_on_board() || is_taken {
            return None;
        }
        if !record.fills_tile && self.loose.is_none() {
            self.loose = Some(Box::new(Loose::new()));
        }
        self.threats += usize::from(record.traits.has(Traits::PREVENTS_VICTORY));
        // `push` would copy it through memory.
        self.records.extend([record]);
        self.guesses[record.id.get() as usize % GUESSES] = index as u8;
        // Only what is loose can pile up. Until any does, a status can stall even the inert.
        self.actors.add(index, self.loose.is_none() | !record.traits.has(Traits::INERT));
        self.list(index);
        Some(index)
    }

    /// Whether an object could move to `at`. One that is sharing its tile needs a free one too.
    #[inline]
    pub fn has_room(&self, record: &Record, at: Position) -> bool {
        let needs_tile = || record.fills_tile || record.traits.has(Traits::FILLS_TILE);
        at.is_on_board() && !(self.occupant(at).is_some() && needs_tile())
    }

    /// Puts an object, and what it carries, at `to`. The caller has seen that there is room.
    #[inline]
    pub fn place(&mut self, index: usize, to: Position) {
        let record = &mut self.records[index];
        if record.fills_tile {
            self.grid.clear(record.tile);
            (record.position, record.tile) = (to, Tile::of(to));
            self.grid.fill(record, index);
        } else {
            self.place_loose(index, to);
        }
        if self.has_load(index) {
            self.move_load(index, to);
        }
    }

    /// One that was sharing a tile fills the one that it moves to.
    #[inline(never)]
    fn place_loose(&mut self, index: usize, to: Position) {
        self.unlist(index);
        let record = &mut self.records[index];
        (record.position, record.carrier, record.fills_tile) =
            (to, None, record.traits.has(Traits::FILLS_TILE));
        record.tile = record.find_tile();
        self.list(index);
    }

    #[inline(never)]
    fn move_load(&mut self, carrier: usize, to: Position) {
        for item in self.load_of(carrier) {
            self.records[item].position = to;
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
        self.dead = self.dead.start.min(index)..self.dead.end.max(index + 1);
        let record = &mut self.records[index];
        (record.endurance, record.tile, record.pending_exit) = (0, Tile::NONE, Some(cause));
        self.threats -= usize::from(record.traits.has(Traits::PREVENTS_VICTORY));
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
        for index in self.maybe_dead().rev() {
            if !self.records[index].is_alive() && self.records[index].pending_exit.is_none() {
                self.records.remove(index);
                self.grid.close_gap(index);
                self.actors.close_gap(index);
                self.guesses.iter_mut().for_each(|it| *it -= u8::from(*it > index.min(255) as u8));
                self.dead.end -= 1;
            }
        }
        if self.pending_exits == 0 {
            self.dead = NO_RECORDS;
        }
    }

    #[inline]
    fn has_load(&self, carrier: usize) -> bool {
        self.loose.as_ref().is_some_and(|loose| loose.has_loads())
            && !self.carried_by(self.records[carrier].id).is_empty()
    }

    fn load_of(&self, carrier: usize) -> Vec<usize> {
        let load = self.carried_by(self.records[carrier].id);
        load.iter().filter_map(|item| self.find(item.id)).collect()
    }

    #[inline]
    fn set_place(&mut self, index: usize, position: Position, carrier: Option<ObjectId>) {
        self.unlist(index);
        let record = &mut self.records[index];
        (record.position, record.carrier) = (position, carrier);
        record.tile = record.find_tile();
        self.list(index);
    }

    /// Enters a living object in the grid, or among the loose.
    #[inline]
    fn list(&mut self, index: usize) {
        if self.records[index].fills_tile {
            self.grid.fill(&self.records[index], index);
        } else if let Some(loose) = &mut self.loose {
            loose.insert(&self.records[index]);
            self.note_interceptor(index);
        }
    }

    #[inline]
    fn unlist(&mut self, index: usize) {
        if self.records[index].fills_tile {
            self.grid.clear(self.records[index].tile);
        } else if let Some(loose) = &mut self.loose {
            loose.remove(&self.records[index]);
            self.note_interceptor(index);
        }
    }

    /// Looks at a tile again, once something loose has come to it or left it.
    #[inline]
    fn note_interceptor(&mut self, index: usize) {
        let Record { traits, position: at, .. } = self.records[index];
        if traits.has(Traits::INTERCEPTS_SHOTS) && at.is_on_lawn() {
            let is_there = self.loose.as_ref().is_some_and(|it| it.interceptor(at).is_some());
            self.grid.set_intercepted(at, is_there);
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

//! An index of the objects that fill no tile. A long game can leave thousands lying about.

use std::{cmp::Ordering, ops::Range, ptr};

use smallvec::SmallVec;

use crate::{
    Kind, ObjectId, Position,
    objects::traits::Traits,
    prefetch,
    world::{record::Record, tile::Tile},
};

/// One for each tile of the board, one for what is off it, and one for what is carried.
const SHELVES: usize = Tile::COUNT + 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Tile(Position),
    Carrier(ObjectId),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Item {
    place: Place,
    pub kind: &'static Kind,
    pub id: ObjectId,
    pub traits: Traits,
}

impl Place {
    fn lawn_bit(self) -> u32 {
        if let Self::Tile(at) = self { at.lawn_bit() } else { 0 }
    }

    #[inline]
    fn shelf(self) -> usize {
        match self {
            Self::Tile(at) => Tile::of(at).index(),
            Self::Carrier(_) => SHELVES - 1,
        }
    }
}

impl Item {
    fn of(record: &Record) -> Self {
        let place = record.carrier.map_or(Place::Tile(record.position), Place::Carrier);
        Self { place, kind: record.kind, id: record.id, traits: record.traits }
    }

    /// What lies on a tile is sorted into a pile for each kind, by name, and a load is one pile.
    #[inline]
    fn compare_piles(&self, other: &Self) -> Ordering {
        self.place.cmp(&other.place).then_with(|| match self.place {
            Place::Tile(_) if !ptr::eq(self.kind, other.kind) => {
                self.kind.name().cmp(other.kind.name())
            }
            _ => Ordering::Equal,
        })
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Loose {
    /// The living, shelf by shelf and pile by pile, and oldest first within each.
    items: SmallVec<[Item; 16]>,
    /// Where each shelf starts, and where the last ends.
    starts: [u16; SHELVES + 1],
    /// A bit for each tile of the lawn on which something bars planting.
    pub barred: u32,
    /// Likewise for those on which something is rooted.
    pub planted: u32,
    /// How often something that is not rooted has come or gone.
    pub changes: u32,
}

impl Loose {
    pub fn new() -> Self {
        Self { items: SmallVec::new(), starts: [0; _], barred: 0, planted: 0, changes: 0 }
    }

    #[inline]
    pub fn prefetch(&self) {
        prefetch(self, size_of::<Self>());
    }

    #[inline]
    fn shelf_of(&self, place: Place) -> Range<usize> {
        let shelf = place.shelf();
        self.starts[shelf].into()..self.starts[shelf + 1].into()
    }

    fn search(&self, item: &Item) -> Result<usize, usize> {
        let shelf = self.shelf_of(item.place);
        let found = self.items[shelf.clone()]
            .binary_search_by(|other| other.compare_piles(item).then(other.id.cmp(&item.id)));
        found.map(|nth| shelf.start + nth).map_err(|nth| shelf.start + nth)
    }

    /// Moves the shelves after that of `place`. Going over them all is quicker than choosing.
    fn shift_after(&mut self, place: Place, by: i16) {
        let shelf = place.shelf() as i16;
        for (nth, start) in (0..).zip(&mut self.starts) {
            *start = start.wrapping_add_signed(by * i16::from(nth > shelf));
        }
    }

    fn count_change(&mut self, of: &Record) {
        self.changes = self.changes.wrapping_add((!of.traits.has(Traits::ROOTED)).into());
    }

    #[inline(never)]
    pub fn insert(&mut self, record: &Record) {
        let item = Item::of(record);
        if let Err(index) = self.search(&item) {
            self.items.insert(index, item);
            self.shift_after(item.place, 1);
            self.count_change(record);
            self.barred |=
                item.place.lawn_bit() * u32::from(item.traits.has(Traits::BARS_PLANTING));
            self.planted |= item.place.lawn_bit() * u32::from(item.traits.has(Traits::ROOTED));
        }
    }

    #[inline(never)]
    pub fn remove(&mut self, record: &Record) {
        if let Ok(index) = self.search(&Item::of(record)) {
            let Item { place, .. } = self.items.remove(index);
            self.shift_after(place, -1);
            self.count_change(record);
            let Place::Tile(at) = place else { return };
            let is_cleared = |of: Traits| {
                record.traits.has(of) && !self.on(at).iter().any(|it| it.traits.has(of))
            };
            let [is_freed, is_bare] = [Traits::BARS_PLANTING, Traits::ROOTED].map(is_cleared);
            self.barred &= !(at.lawn_bit() * u32::from(is_freed));
            self.planted &= !(at.lawn_bit() * u32::from(is_bare));
        }
    }

    #[inline]
    pub fn has_loads(&self) -> bool {
        self.starts[SHELVES - 1] < self.starts[SHELVES]
    }

    #[inline(never)]
    pub fn carried_by(&self, carrier: ObjectId) -> &[Item] {
        let place = Place::Carrier(carrier);
        let loads = &self.items[self.shelf_of(place)];
        let from = &loads[loads.partition_point(|item| item.place < place)..];
        &from[..from.partition_point(|item| item.place == place)]
    }

    pub fn all(&self) -> &[Item] {
        &self.items
    }

    pub fn interceptor(&self, at: Position) -> Option<ObjectId> {
        let mut items = self.on(at).iter();
        items.find(|item| item.traits.has(Traits::INTERCEPTS_SHOTS)).map(|item| item.id)
    }

    /// What lies on a tile of the board.
    #[inline(always)]
    pub fn on(&self, at: Position) -> &[Item] {
        &self.items[self.shelf_of(Place::Tile(at))]
    }
}

/// Takes the first pile off `items`.
#[inline]
pub(crate) fn next_pile<'a>(items: &mut &'a [Item]) -> Option<&'a [Item]> {
    let (first, others) = items.split_first()?;
    items.split_off(..1 + if others.is_empty() { 0 } else { alike(first, others) })
}

#[inline(never)]
fn alike(first: &Item, others: &[Item]) -> usize {
    others.partition_point(|item| item.compare_piles(first).is_eq())
}

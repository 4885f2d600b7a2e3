//! An index of the objects that fill no tile. A long game can leave thousands lying about, and a
//! cycle must not have to walk past them.

use crate::{Kind, ObjectId, Position, world::container::Record};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Place {
    Tile(Position),
    Carrier(ObjectId),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Item {
    place: Place,
    pub kind: &'static Kind,
    pub id: ObjectId,
}

impl Place {
    fn lawn_bit(self) -> u32 {
        if let Self::Tile(at) = self { at.lawn_bit() } else { 0 }
    }
}

impl Item {
    fn of(record: &Record) -> Self {
        let place = record.carrier.map_or(Place::Tile(record.position), Place::Carrier);
        Self { place, kind: record.kind, id: record.id }
    }

    /// What lies on a tile is sorted into a pile for each kind, and a load is one pile.
    fn pile(&self) -> (Place, &'static str) {
        (self.place, if let Place::Tile(_) = self.place { self.kind.name() } else { "" })
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Loose {
    /// The living, pile by pile, and oldest first within each.
    items: Vec<Item>,
    /// The container's indices of all that are not inert, whether loose or not, in order.
    pub actors: Vec<u16>,
    /// A bit for each tile of the lawn on which something lies.
    covered: u32,
    /// Likewise for those on which something bars planting.
    pub barred: u32,
}

impl Loose {
    fn search(&self, item: &Item) -> Result<usize, usize> {
        self.items.binary_search_by(|other| (other.pile(), other.id).cmp(&(item.pile(), item.id)))
    }

    #[inline(never)]
    pub fn insert(&mut self, record: &Record) {
        let item = Item::of(record);
        if let Err(index) = self.search(&item) {
            self.items.insert(index, item);
            self.covered |= item.place.lawn_bit();
            self.barred |= item.place.lawn_bit() * u32::from(item.kind.bars_planting());
        }
    }

    #[inline(never)]
    pub fn remove(&mut self, record: &Record) {
        if let Ok(index) = self.search(&Item::of(record)) {
            let Item { place, kind, .. } = self.items.remove(index);
            let left = self.at(place);
            let is_bare = left.is_empty();
            let is_freed = kind.bars_planting() && !left.iter().any(|it| it.kind.bars_planting());
            self.covered &= !(place.lawn_bit() * u32::from(is_bare));
            self.barred &= !(place.lawn_bit() * u32::from(is_freed));
        }
    }

    pub fn all(&self) -> &[Item] {
        &self.items
    }

    pub fn interceptor(&self, at: Position) -> Option<ObjectId> {
        let mut items = self.at(Place::Tile(at)).iter();
        items.find(|item| item.kind.behaviour.intercepts_shots()).map(|item| item.id)
    }

    #[inline]
    pub fn at(&self, place: Place) -> &[Item] {
        if place.lawn_bit() & !self.covered != 0 {
            return &[];
        }
        let from = &self.items[self.items.partition_point(|item| item.place < place)..];
        &from[..from.partition_point(|item| item.place == place)]
    }
}

/// Takes the first pile off `items`.
pub(crate) fn next_pile<'a>(items: &mut &'a [Item]) -> Option<&'a [Item]> {
    let pile = items.first()?.pile();
    items.split_off(..items.partition_point(|item| item.pile() == pile))
}

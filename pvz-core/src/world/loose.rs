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
        }
    }

    #[inline(never)]
    pub fn remove(&mut self, record: &Record) {
        if let Ok(index) = self.search(&Item::of(record)) {
            self.items.remove(index);
        }
    }

    pub fn all(&self) -> &[Item] {
        &self.items
    }

    pub fn interceptor(&self, at: Position) -> Option<ObjectId> {
        let mut items = self.at(Place::Tile(at)).iter();
        items.find(|item| item.kind.behaviour.intercepts_shots()).map(|item| item.id)
    }

    pub fn at(&self, place: Place) -> &[Item] {
        let from = &self.items[self.items.partition_point(|item| item.place < place)..];
        &from[..from.partition_point(|item| item.place == place)]
    }
}

/// Takes the first pile off `items`.
pub(crate) fn next_pile<'a>(items: &mut &'a [Item]) -> Option<&'a [Item]> {
    let pile = items.first()?.pile();
    items.split_off(..items.partition_point(|item| item.pile() == pile))
}

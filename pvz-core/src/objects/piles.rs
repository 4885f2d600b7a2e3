use std::{fmt, iter};

use crate::{
    Capability, ObjectView, Position,
    world::{
        World,
        loose::{Item, next_pile},
    },
};

/// The objects of one kind that lie on a tile without filling it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Pile<'a> {
    /// The first of them to be created.
    pub oldest: ObjectView<'a>,
    /// The last of them to be created.
    pub newest: ObjectView<'a>,
    /// How many there are.
    pub count: usize,
}

/// The piles on a tile, by the names of their kinds, and then the suns.
#[derive(Clone)]
pub struct Piles<'a> {
    world: &'a World,
    items: &'a [Item],
    suns_at: Option<Position>,
}

impl<'a> Piles<'a> {
    #[inline]
    pub(crate) fn new(world: &'a World, at: Position) -> Self {
        let items = world.container.loose_on(at);
        Self { world, items, suns_at: Some(at) }
    }

    /// The oldest of each pile that has `capability`, but for the suns. It looks no other pile up.
    #[inline(always)]
    pub fn that_can(self, capability: &Capability) -> impl Iterator<Item = ObjectView<'a>> {
        let Self { world, mut items, .. } = self;
        iter::from_fn(move || {
            loop {
                let oldest = next_pile(&mut items)?[0];
                if oldest.traits.can(oldest.kind, capability) {
                    return Some(ObjectView::new(world, world.container.get(oldest.id)?));
                }
            }
        })
    }
}

impl<'a> Iterator for Piles<'a> {
    type Item = Pile<'a>;

    #[inline]
    fn next(&mut self) -> Option<Pile<'a>> {
        let world = self.world;
        if let Some(pile) = next_pile(&mut self.items) {
            let view = |item: &Item| Some(ObjectView::new(world, world.container.get(item.id)?));
            let oldest = view(pile.first()?)?;
            let newest = if let [_, .., last] = pile { view(last)? } else { oldest };
            return Some(Pile { oldest, newest, count: pile.len() });
        }
        let at = self.suns_at.take()?;
        let suns = world.suns.iter().filter(|sun| sun.position == at);
        let mut suns = suns.map(|sun| ObjectView::of_sun(world, sun));
        let oldest = suns.next()?;
        let (newest, count) = suns.fold((oldest, 1), |(_, count), sun| (sun, count + 1));
        Some(Pile { oldest, newest, count })
    }
}

impl fmt::Debug for Piles<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}

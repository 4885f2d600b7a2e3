//! Finding where a kind is shown. It is done for every object in every step.

use pvz_core::Kind;

use crate::vocabulary::address;

const SHORTCUTS: usize = 256;

/// The planes in which the objects of a kind are shown.
#[derive(Clone, Copy, Debug, Default)]
pub enum Slot {
    /// A flag. All that fill a tile share the first planes for their figures.
    Occupant {
        flag: usize,
    },
    /// A count, followed by figures of its own.
    Loose {
        count: usize,
    },
    Inert {
        count: usize,
    },
    /// A count for each number of cycles left, from 1.
    Fading {
        counts: usize,
    },
    #[default]
    Unknown,
}

/// A list by address, and in front of it a table with one place for each address. It is quicker
/// than a hash map, which has to probe.
#[derive(Debug)]
pub struct Slots {
    all: Vec<(usize, Slot)>,
    shortcuts: Box<[(usize, Slot); SHORTCUTS]>,
}

impl Default for Slots {
    fn default() -> Self {
        Self { all: Vec::new(), shortcuts: Box::new([Default::default(); SHORTCUTS]) }
    }
}

impl Slots {
    pub fn insert(&mut self, kind: &Kind, slot: Slot) {
        self.all.push((address(kind), slot));
        self.shortcuts[shortcut(kind)] = (address(kind), slot);
    }

    #[inline(always)]
    pub fn get(&self, kind: &Kind) -> &Slot {
        let (owner, slot) = &self.shortcuts[shortcut(kind)];
        if *owner == address(kind) { slot } else { self.search(kind) }
    }

    #[cold]
    fn search(&self, kind: &Kind) -> &Slot {
        let found = self.all.iter().find(|(owner, _)| *owner == address(kind));
        found.map_or(&Slot::Unknown, |(_, slot)| slot)
    }
}

#[inline(always)]
fn shortcut(kind: &Kind) -> usize {
    address(kind) / size_of::<Kind>() % SHORTCUTS
}

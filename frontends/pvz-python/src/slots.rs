//! Finding what is noted of a kind. It is done for every object in every step.

use pvz_core::Kind;

const SHORTCUTS: usize = 1024;

/// A list by address, and in front of it a table with one place for each address. It is quicker
/// than a hash map, which has to probe. A kind that is not listed has the default.
#[derive(Debug)]
pub struct Slots<T> {
    all: Vec<(usize, T)>,
    shortcuts: Box<[(usize, T); SHORTCUTS]>,
}

impl<T: Copy + Default> Default for Slots<T> {
    fn default() -> Self {
        Self { all: Vec::new(), shortcuts: Box::new([Default::default(); SHORTCUTS]) }
    }
}

impl<T: Copy + Default> Slots<T> {
    pub fn insert(&mut self, kind: &Kind, slot: T) {
        self.all.push((address(kind), slot));
        self.shortcuts[shortcut(kind)] = (address(kind), slot);
    }

    #[inline(always)]
    pub fn get(&self, kind: &Kind) -> T {
        let (owner, slot) = self.shortcuts[shortcut(kind)];
        if owner == address(kind) { slot } else { self.search(kind) }
    }

    #[cold]
    fn search(&self, kind: &Kind) -> T {
        let found = self.all.iter().find(|(owner, _)| *owner == address(kind));
        found.map(|(_, slot)| *slot).unwrap_or_default()
    }
}

/// Kinds with the same name may have other figures, so what is noted of one goes by its address.
#[inline]
pub fn address(kind: &Kind) -> usize {
    std::ptr::from_ref(kind).addr()
}

#[inline(always)]
fn shortcut(kind: &Kind) -> usize {
    (address(kind) >> size_of::<Kind>().ilog2()) % SHORTCUTS
}

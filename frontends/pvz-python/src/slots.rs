//! Finding what is noted of a kind. It is done for every object in every step.

use std::collections::{HashMap, HashSet};

use pvz_core::Kind;

/// With up to 100 kinds, one multiplier in 150 or so gives each a place of its own.
const PLACES: usize = 1024;
const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;

/// A table by address in which no two kinds share a place, so it never probes as a hash map does.
#[derive(Debug)]
pub struct Slots<T> {
    multiplier: u64,
    places: Box<[(usize, T); PLACES]>,
}

impl<T: Copy + Default> FromIterator<(&'static Kind, T)> for Slots<T> {
    fn from_iter<I: IntoIterator<Item = (&'static Kind, T)>>(all: I) -> Self {
        let all: HashMap<_, _> = all.into_iter().map(|(kind, it)| (address(kind), it)).collect();
        let places_by = |multiplier| all.keys().map(move |it| place(*it, multiplier));
        let mut multiplier = SCATTER;
        while places_by(multiplier).collect::<HashSet<_>>().len() < all.len() {
            multiplier = multiplier.wrapping_mul(SCATTER);
        }
        let mut places = Box::new([Default::default(); PLACES]);
        all.into_iter().for_each(|entry| places[place(entry.0, multiplier)] = entry);
        Self { multiplier, places }
    }
}

impl<T: Copy + Default> Default for Slots<T> {
    fn default() -> Self {
        Self::from_iter([])
    }
}

impl<T> Slots<T> {
    #[inline(always)]
    pub fn get(&self, kind: &Kind) -> Option<&T> {
        let (owner, slot) = &self.places[place(address(kind), self.multiplier)];
        (*owner == address(kind)).then_some(slot)
    }
}

/// Kinds with the same name may have other figures, so what is noted of one goes by its address.
#[inline]
pub fn address(kind: &Kind) -> usize {
    std::ptr::from_ref(kind).addr()
}

#[inline(always)]
fn place(address: usize, multiplier: u64) -> usize {
    ((address as u64).wrapping_mul(multiplier) >> (u64::BITS - PLACES.ilog2())) as usize
}

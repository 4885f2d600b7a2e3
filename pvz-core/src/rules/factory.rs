use smallvec::{Array, SmallVec};

use crate::Kind;

/// The plants, or the zombies, that a rule set can make, in order of registration.
#[derive(Clone, Debug)]
pub struct Factory {
    kinds: SmallVec<[&'static Kind; 8]>,
}

impl Factory {
    pub(crate) fn new(kinds: &[&'static Kind]) -> Self {
        Self { kinds: SmallVec::from_slice(kinds) }
    }

    pub(crate) fn register(&mut self, kind: &'static Kind) {
        register(&mut self.kinds, kind);
    }

    /// Its own kind with the name of `kind`, which may have other figures.
    pub fn get(&self, kind: &Kind) -> Option<&'static Kind> {
        self.kinds.iter().copied().find(|known| *known == kind)
    }

    /// Whether [`get`](Self::get) would give this very kind back. It is a short cut for the engine.
    #[inline]
    pub(crate) fn owns(&self, kind: &Kind) -> bool {
        self.kinds.iter().any(|known| std::ptr::eq(*known, kind))
    }

    /// Every kind.
    pub fn kinds(&self) -> &[&'static Kind] {
        &self.kinds
    }

    /// The first kind that answers to `word`.
    pub fn find(&self, word: &str) -> Option<&'static Kind> {
        self.kinds.iter().copied().find(|kind| kind.answers_to(word))
    }
}

/// Adds `new` to a list, in the place of any that is equal to it.
pub(crate) fn register<A: Array<Item: PartialEq>>(list: &mut SmallVec<A>, new: A::Item) {
    match list.iter_mut().find(|known| **known == new) {
        Some(known) => *known = new,
        None => list.push(new),
    }
}

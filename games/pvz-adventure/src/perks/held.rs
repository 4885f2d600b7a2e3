use std::{
    cell::RefCell,
    collections::{HashMap, hash_map::Entry},
};

use pvz_core::{DefinitionError, Digest, Digestible, Kind, Perk};
use smallvec::SmallVec;

use super::{Effect, Figures, Hooks, PerkDefinition};
use crate::{figures::about, runs::terms::Terms};

/// The handicaps and perks that the player holds, in the order in which they were taken.
#[derive(Clone, Debug, Default)]
pub struct Perks {
    held: SmallVec<[&'static PerkDefinition; 8]>,
    /// Those that any of them has.
    hooks: Hooks,
}

impl Perks {
    pub fn of(rules: impl IntoIterator<Item = &'static PerkDefinition>) -> Self {
        let mut perks = Self::default();
        rules.into_iter().for_each(|rule| perks.add(rule));
        perks
    }

    pub fn add(&mut self, another: &'static PerkDefinition) {
        self.held.push(another);
        self.hooks |= another.hooks();
    }

    pub fn with(&self, another: &'static PerkDefinition) -> Self {
        Self::of(self.held.iter().copied().chain([another]))
    }

    pub fn shown(&self) -> impl Iterator<Item = &'static Perk> {
        self.held.iter().filter(|held| !held.is_handicap).map(|held| &held.perk)
    }

    pub fn handicaps(&self) -> impl Iterator<Item = &'static Perk> {
        self.held.iter().filter(|held| held.is_handicap).map(|held| &held.perk)
    }

    pub fn holds(&self, perk: &Perk) -> bool {
        self.shown().any(|held| held == perk)
    }

    pub fn has_room(&self) -> bool {
        self.shown().count() < self.terms().most_perks
    }

    /// The effects that have a `hook`.
    #[inline]
    pub fn effects(&self, hook: Hooks) -> impl Iterator<Item = &'static dyn Effect> {
        self.having(hook).map(|held| held.effect)
    }

    #[inline]
    fn having(&self, hook: Hooks) -> impl Iterator<Item = &'static PerkDefinition> {
        let held = if self.hooks.contains(hook) { &self.held[..] } else { &[] };
        held.iter().copied().filter(move |held| held.hooks().contains(hook))
    }

    /// What the sky gives in the place of `usual`.
    pub fn sky(&self, usual: u32) -> u32 {
        self.held
            .iter()
            .fold(usual, |sky, held| held.effect.sky(sky).saturating_sub(held.price.sky))
    }

    pub fn terms(&self) -> Terms {
        let mut terms = Terms::default();
        self.effects(Hooks::CHANGE_TERMS).for_each(|effect| effect.change_terms(&mut terms));
        terms
    }

    /// A kind with the figures that these perks give it.
    pub fn change(&self, kind: &'static Kind) -> Result<&'static Kind, DefinitionError> {
        let mut figures = Figures::of(kind);
        for held in self.having(Hooks::CHANGE) {
            held.effect.change(kind, &mut figures);
            held.price.charge(kind, &mut figures);
        }
        if figures == Figures::of(kind) { Ok(kind) } else { with_figures(kind, figures) }
    }
}

/// Building a kind takes longer than a turn, even one that has been built before.
fn with_figures(kind: &'static Kind, figures: Figures) -> Result<&'static Kind, DefinitionError> {
    thread_local! {
        static BUILT: RefCell<HashMap<(*const Kind, Figures), &'static Kind>> = RefCell::default();
    }
    BUILT.with_borrow_mut(|built| match built.entry((kind, figures)) {
        Entry::Occupied(known) => Ok(*known.get()),
        Entry::Vacant(place) => {
            let (mut draft, Figures { cost, endurance, damage, recharge }) =
                (kind.draft(), figures);
            (draft.cost, draft.endurance) = (cost, endurance);
            (draft.damage, draft.recharge) = (damage, recharge);
            draft.about = about(kind.original(), &draft);
            Ok(*place.insert(draft.build()?))
        }
    })
}

impl Digestible for Perks {
    fn digest(&self, digest: &mut Digest) {
        self.held.iter().for_each(|held| held.perk.word().digest(digest));
    }
}

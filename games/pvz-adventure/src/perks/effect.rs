//! What a perk is, and where it can change a battle.

use std::fmt;

use pvz_core::{Attack, Capability, Cause, GameWorld, Kind, ObjectView, Perk, Position, Subject};

use super::{Hooks, price::Price};
use crate::runs::terms::Terms;

/// No handicap has any other.
const OF_HANDICAPS: Hooks =
    Hooks::CHANGE.union(Hooks::CHANGE_TERMS).union(Hooks::ON_DEATH).union(Hooks::ON_TURN_END);

/// A perk, with what it does. Declare one as a `static`, and give it to [`Mod::with_perk`](crate::Mod::with_perk).
pub struct PerkDefinition {
    pub(crate) perk: Perk,
    pub(super) effect: &'static dyn Effect,
    needs: &'static [&'static Capability],
    pub(super) price: Price,
    pub(super) is_handicap: bool,
    hooks: Hooks,
}

impl PerkDefinition {
    /// A perk that is shown as `perk`, and does `effect`.
    pub const fn new(perk: Perk, effect: &'static dyn Effect) -> Self {
        Self {
            perk,
            effect,
            needs: &[],
            price: Price::FREE,
            is_handicap: false,
            hooks: Hooks::all(),
        }
    }

    /// One that a rank brings. It is shown apart from the perks.
    pub(super) const fn handicap(perk: Perk, effect: &'static dyn Effect) -> Self {
        Self { is_handicap: true, ..Self::new(perk, effect) }.only(OF_HANDICAPS)
    }

    /// Spares the calls of its effect's other methods.
    pub(super) const fn only(self, hooks: Hooks) -> Self {
        Self { hooks, ..self }
    }

    /// A price may change a plant too.
    #[inline]
    pub(super) fn hooks(&self) -> Hooks {
        if self.price.falls_on_plants() { self.hooks.union(Hooks::CHANGE) } else { self.hooks }
    }

    /// Has it offered only to a hand in which each of these can be found.
    #[must_use]
    pub const fn needing(mut self, needs: &'static [&'static Capability]) -> Self {
        self.needs = needs;
        self
    }

    pub(super) const fn at(self, price: Price) -> Self {
        Self { price, ..self }
    }

    /// The same perk in a later revision, with words for the figures that it has there.
    pub(super) const fn revised(&self, about: &'static str) -> Self {
        Self { perk: Perk::new(self.perk.name(), self.perk.word(), about), ..*self }
    }

    pub(super) const fn doing(self, effect: &'static dyn Effect) -> Self {
        Self { effect, ..self }
    }

    pub(crate) fn needs(&self) -> &'static [&'static Capability] {
        self.needs
    }
}

impl fmt::Debug for PerkDefinition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.perk.word())
    }
}

/// The figures of a plant that a perk can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Figures {
    /// Its price, in suncoins.
    pub cost: u32,
    /// The endurance that it starts with.
    pub endurance: u16,
    /// The damage of each of its attacks.
    pub damage: u16,
    /// The turns that its packet rests.
    pub recharge: u16,
}

impl Figures {
    pub(super) fn of(plant: &Kind) -> Self {
        let (cost, endurance) = (plant.cost(), plant.endurance());
        Self { cost, endurance, damage: plant.damage(), recharge: plant.recharge() }
    }
}

/// What a perk does, at fixed points of a battle. It has no state.
///
/// No perk hears of a hit that one deals from [`on_hit`](Self::on_hit),
/// [`on_death`](Self::on_death) or [`on_turn_end`](Self::on_turn_end), so none can set off another
/// without end.
#[allow(unused_variables)]
pub trait Effect: Sync {
    /// Changes the figures of a plant.
    fn change(&self, plant: &Kind, figures: &mut Figures) {}

    /// The suncoins that the sky gives in the place of `usual`.
    fn sky(&self, usual: u32) -> u32 {
        usual
    }

    /// Changes what a run offers from now on.
    fn change_terms(&self, terms: &mut Terms) {}

    /// Runs once the player has planted.
    fn on_planting(&self, world: &mut dyn GameWorld, plant: &'static Kind, at: Position) {}

    /// The suncoins for digging up a plant. One that was there from the start, or that a perk has
    /// grown, was not bought.
    fn refund(&self, plant: ObjectView<'_>, was_bought: bool) -> u32 {
        0
    }

    /// Changes an attack that `target` is about to take.
    fn alter_hit(&self, target: ObjectView<'_>, attack: &mut Attack) {}

    /// Runs once `target` has taken an attack.
    fn on_hit(&self, world: &mut dyn GameWorld, target: Subject, attack: &Attack) {}

    /// Runs as a plant or a zombie that has been killed is removed.
    fn on_death(&self, world: &mut dyn GameWorld, who: Subject, cause: Cause) {}

    /// Runs as each turn ends, before the sky pays.
    fn on_turn_end(&self, world: &mut dyn GameWorld) {}
}

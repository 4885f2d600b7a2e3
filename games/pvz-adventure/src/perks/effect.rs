//! What a perk is, and where it can change a battle.

use std::fmt;

use pvz_core::{Attack, Capability, Cause, GameWorld, Kind, ObjectView, Perk, Position, Subject};

/// A perk, with what it does.
pub struct PerkDefinition {
    pub perk: Perk,
    pub effect: &'static dyn Effect,
    needs: &'static [&'static Capability],
    pub(super) alters_hits: bool,
    pub(super) hears_hits: bool,
}

impl PerkDefinition {
    pub const fn new(perk: Perk, effect: &'static dyn Effect) -> Self {
        Self { perk, effect, needs: &[], alters_hits: false, hears_hits: false }
    }

    /// Has [`Effect::alter_hit`] called. A turn has many hits, and most perks need none of them.
    pub const fn altering_hits(mut self) -> Self {
        self.alters_hits = true;
        self
    }

    /// Has [`Effect::on_hit`] called, likewise.
    pub const fn hearing_hits(mut self) -> Self {
        self.hears_hits = true;
        self
    }

    /// Has it offered only to a hand in which each of these can be found.
    pub const fn needing(mut self, needs: &'static [&'static Capability]) -> Self {
        self.needs = needs;
        self
    }

    pub fn suits(&self, hand: &[&'static Kind]) -> bool {
        self.needs.iter().all(|need| hand.iter().any(|kind| kind.can(need)))
    }
}

impl fmt::Debug for PerkDefinition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.perk.word())
    }
}

/// The figures of a plant that a perk can change.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Figures {
    pub cost: u32,
    pub endurance: u16,
    pub damage: u16,
    pub recharge: u16,
}

impl Figures {
    pub fn of(plant: &Kind) -> Self {
        let (cost, endurance) = (plant.cost(), plant.endurance());
        Self { cost, endurance, damage: plant.damage(), recharge: plant.recharge() }
    }
}

/// A perk has no state. No perk hears of a hit that one deals from [`on_hit`](Self::on_hit),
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

    /// Runs once the player has planted.
    fn on_planting(&self, world: &mut dyn GameWorld, plant: &'static Kind, at: Position) {}

    /// The suncoins for digging up a plant.
    fn refund(&self, plant: ObjectView<'_>) -> u32 {
        0
    }

    fn alter_hit(&self, target: ObjectView<'_>, attack: &mut Attack) {}

    fn on_hit(&self, world: &mut dyn GameWorld, target: Subject, attack: &Attack) {}

    fn on_death(&self, world: &mut dyn GameWorld, who: Subject, cause: Cause) {}

    fn on_turn_end(&self, world: &mut dyn GameWorld) {}
}

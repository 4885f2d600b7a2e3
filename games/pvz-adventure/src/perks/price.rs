//! What a perk costs its holder. Revisions of a perk mostly differ in this.

use pvz_core::{Capability, Kind};

use super::Figures;

#[derive(Clone, Copy)]
pub struct Price {
    /// The plants that it falls on.
    plants: Option<&'static Capability>,
    /// What is added to their cost.
    cost: u32,
    /// The turns that their packets recharge, at the least.
    recharge: u16,
    /// What is taken from the sky.
    pub sky: u32,
}

impl Price {
    pub const FREE: Self = Self { plants: None, cost: 0, recharge: 0, sky: 0 };

    pub const fn on(plants: &'static Capability, cost: u32) -> Self {
        Self { plants: Some(plants), cost, ..Self::FREE }
    }

    pub const fn recharging(self, turns: u16) -> Self {
        Self { recharge: turns, ..self }
    }

    pub const fn in_sky(sky: u32) -> Self {
        Self { sky, ..Self::FREE }
    }

    pub fn falls_on_plants(&self) -> bool {
        self.plants.is_some()
    }

    pub fn charge(&self, plant: &Kind, figures: &mut Figures) {
        if self.plants.is_some_and(|capability| plant.can(capability)) {
            figures.cost += self.cost;
            figures.recharge = figures.recharge.max(self.recharge);
        }
    }
}

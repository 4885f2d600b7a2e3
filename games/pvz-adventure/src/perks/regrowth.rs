use pvz_core::{GameWorld, Kind, Perk, plants::ROOTED};

use super::{Effect, Figures, Hooks, PerkDefinition};

const GROWTH: u16 = 2;
const HEALING: u16 = 4;
const PERK: Perk = Perk::new(
    "Regrowth",
    "regrowth",
    "Plants have 2 more endurance, and heal 4 as each turn ends.",
);

pub static REGROWTH: PerkDefinition =
    PerkDefinition::new(PERK, &Regrowth).only(Hooks::CHANGE.union(Hooks::ON_TURN_END));

struct Regrowth;

impl Effect for Regrowth {
    fn change(&self, plant: &Kind, figures: &mut Figures) {
        if plant.can(&ROOTED) {
            figures.endurance = figures.endurance.saturating_add(GROWTH);
        }
    }

    fn on_turn_end(&self, world: &mut dyn GameWorld) {
        let hurt =
            world.objects().filter(|it| it.endurance() < it.max_endurance() && it.can(&ROOTED));
        for plant in hurt.map(|it| it.id()).collect::<Vec<_>>() {
            world.heal(plant, HEALING);
        }
    }
}

//! What each rank of an expedition adds. A handicap is a perk that works against its holder.

use pvz_core::{Cause, GameWorld, Kind, Manner, Perk, Subject, plants::ROOTED, zombies::HOSTILE};

use super::{Effect, Figures, PerkDefinition};
use crate::{
    capabilities::{BOSS, MAKES_SUN},
    ground::PAVING,
    runs::terms::Terms,
    targets::plant_on,
};

const fn handicap(
    name: &'static str,
    word: &'static str,
    about: &'static str,
    effect: &'static dyn Effect,
) -> PerkDefinition {
    PerkDefinition::handicap(Perk::new(name, word, about), effect)
}

/// From rank 1. Saves replay these, so any change is a new revision of the rules.
pub static HANDICAPS: [PerkDefinition; 10] = [
    handicap(
        "Small Hand",
        "small-hand",
        "Your hand holds five packets.",
        &OnTerms(|it| it.hand_size = 5),
    ),
    handicap("Rust", "rust", "No battle pays a mower.", &OnTerms(|it| it.pays_mowers = false)),
    handicap(
        "No Bargains",
        "no-bargains",
        "Mines, wall-nuts, garlic and gusts cost 10 more.",
        &OnPlants(|_, it| it.cost += if it.cost < 30 { 10 } else { 0 }),
    ),
    handicap(
        "Escort",
        "escort",
        "Each boss brings a gravestone, from which zombies may rise.",
        &OnTerms(|it| it.boss_graves = 1),
    ),
    handicap(
        "Slow Bombs",
        "slow-bombs",
        "Cherries, jalapenos and gusts take a turn longer to recharge.",
        &OnPlants(|_, it| it.recharge += u16::from(it.recharge >= 2)),
    ),
    handicap(
        "Light Pack",
        "light-pack",
        "Once you hold four perks, no battle pays another.",
        &OnTerms(|it| it.most_perks = 4),
    ),
    handicap("Trampling", "trampling", "A plant that is eaten leaves paving.", &Trampling),
    handicap(
        "Patio",
        "patio",
        "The column by the house is paved.",
        &OnTerms(|it| it.paved_columns = 1),
    ),
    handicap(
        "Shy Flowers",
        "shy-flowers",
        "Sunflowers take a turn longer to recharge.",
        &OnPlants(|plant, it| it.recharge += u16::from(plant.can(&MAKES_SUN))),
    ),
    handicap("Mending", "mending", "As a turn ends, each zombie but a boss heals 2.", &Mending),
];

struct OnTerms(fn(&mut Terms));

impl Effect for OnTerms {
    fn change_terms(&self, terms: &mut Terms) {
        self.0(terms);
    }
}

struct OnPlants(fn(&Kind, &mut Figures));

impl Effect for OnPlants {
    fn change(&self, plant: &Kind, figures: &mut Figures) {
        self.0(plant, figures);
    }
}

struct Trampling;

impl Effect for Trampling {
    fn on_death(&self, world: &mut dyn GameWorld, who: Subject, cause: Cause) {
        let is_eaten = who.kind.can(&ROOTED) && cause == Cause::Killed(Manner::Bite);
        if is_eaten && plant_on(world, who.position).is_none() {
            world.spawn(&PAVING, who.position);
        }
    }
}

struct Mending;

impl Effect for Mending {
    fn on_turn_end(&self, world: &mut dyn GameWorld) {
        let hurt = world.objects().filter(|it| it.endurance() < it.max_endurance());
        let zombies = hurt.filter(|it| it.can(&HOSTILE) && !it.can(&BOSS)).map(|it| it.id());
        for zombie in zombies.collect::<Vec<_>>() {
            world.heal(zombie, 2);
        }
    }
}

//! What each rank of an expedition adds. A handicap is a perk that works against its holder.

use pvz_core::{
    Cause, Direction, GameWorld, Kind, Manner, Perk, Subject, plants::ROOTED, zombies::HOSTILE,
};

use super::{Effect, Figures, PerkDefinition};
use crate::{
    capabilities::{BOSS, MAKES_SUN},
    ground::PAVING,
    runs::terms::Terms,
    targets::{beyond, plant_on, walker_on},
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
        &Offering(|it| it.hand_size = 5),
    ),
    handicap(
        "Escort",
        "escort",
        "Each boss brings a gravestone, from which zombies may rise.",
        &Offering(|it| it.boss_graves = 1),
    ),
    handicap(
        "Light Pack",
        "light-pack",
        "Once you hold five perks, no battle pays another.",
        &Offering(|it| it.most_perks = 5),
    ),
    handicap(
        "Long Rest",
        "long-rest",
        "Cherries, jalapenos and gusts rest a turn longer.",
        &Resting(|plant| plant.recharge() >= 2),
    ),
    handicap("Trampling", "trampling", "A plant that is eaten leaves paving.", &Trampling),
    handicap("Rust", "rust", "No battle pays a mower.", &Offering(|it| it.pays_mowers = false)),
    handicap(
        "Patio",
        "patio",
        "The column by the house is paved.",
        &Offering(|it| it.paved_columns = 1),
    ),
    handicap(
        "Lurch",
        "lurch",
        "When a zombie is killed, the next walker behind it takes a step.",
        &Lurch,
    ),
    handicap(
        "Shy Flowers",
        "shy-flowers",
        "Sunflowers rest a turn longer.",
        &Resting(|plant| plant.can(&MAKES_SUN)),
    ),
    handicap("Mending", "mending", "As a turn ends, each zombie but a boss heals 2.", &Mending),
];

struct Offering(fn(&mut Terms));

impl Effect for Offering {
    fn change_terms(&self, terms: &mut Terms) {
        self.0(terms);
    }
}

/// The packets of some plants rest a turn longer.
struct Resting(fn(&Kind) -> bool);

impl Effect for Resting {
    fn change(&self, plant: &Kind, figures: &mut Figures) {
        figures.recharge += u16::from(self.0(plant));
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

struct Lurch;

impl Effect for Lurch {
    fn on_death(&self, world: &mut dyn GameWorld, who: Subject, _: Cause) {
        if who.kind.can(&HOSTILE)
            && let Some(next) = beyond(who.position).find_map(|at| walker_on(world, at))
        {
            let (id, ahead) = (next.id(), next.position().step(Direction::Left));
            world.move_to(id, ahead);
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

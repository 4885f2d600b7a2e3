//! What a run starts with.

use pvz_core::Kind;

use crate::{
    perks::{PerkDefinition, bounty, brittle, chain, pierce, reload, thorns, winter_melon},
    plants::{
        CHERRY_BOMB, CHOMPER, GARLIC, GUST, MELON_PULT, PEASHOOTER, POTATO_MINE, SNOW_PEA,
        SPIKEWEED, SUNFLOWER, TORCHWOOD, WALL_NUT,
    },
};

#[derive(Debug)]
pub struct Kit {
    pub name: &'static str,
    pub word: &'static str,
    pub about: &'static str,
    pub packets: [&'static Kind; 3],
    pub perk: &'static PerkDefinition,
}

/// Saves replay draws from this list, so any change to it is a new revision of the rules.
pub static KITS: [Kit; 7] = [
    Kit {
        name: "Gardener",
        word: "gardener",
        about: "Shoot from behind walls that bite back.",
        packets: [&SUNFLOWER, &PEASHOOTER, &WALL_NUT],
        perk: &thorns::THORNS,
    },
    Kit {
        name: "Sapper",
        word: "sapper",
        about: "Lay traps where the zombies will be.",
        packets: [&SUNFLOWER, &POTATO_MINE, &SPIKEWEED],
        perk: &reload::RELOAD,
    },
    Kit {
        name: "Frost",
        word: "frost",
        about: "Chill them, and keep them on the spikes.",
        packets: [&SUNFLOWER, &SNOW_PEA, &SPIKEWEED],
        perk: &brittle::BRITTLE,
    },
    Kit {
        name: "Fire",
        word: "fire",
        about: "Light your peas, and burn whole rows.",
        packets: [&SUNFLOWER, &PEASHOOTER, &TORCHWOOD],
        perk: &pierce::PIERCE,
    },
    Kit {
        name: "Hunter",
        word: "hunter",
        about: "Grow no sunflowers, and live off your kills.",
        packets: [&PEASHOOTER, &CHOMPER, &GARLIC],
        perk: &bounty::BOUNTY,
    },
    Kit {
        name: "Storm",
        word: "storm",
        about: "Blow them together, and blow them up.",
        packets: [&POTATO_MINE, &CHERRY_BOMB, &GUST],
        perk: &chain::CHAIN,
    },
    Kit {
        name: "Gunner",
        word: "gunner",
        about: "Hold them up, and lob icy melons over all.",
        packets: [&SUNFLOWER, &POTATO_MINE, &MELON_PULT],
        perk: &winter_melon::WINTER_MELON,
    },
];

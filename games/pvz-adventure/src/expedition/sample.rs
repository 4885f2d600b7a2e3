//! Single battles, like those that an expedition meets.

use std::{ptr, sync::LazyLock};

use pvz_core::{JavaRandom, Kind, Level, Perk};

use super::{
    BATTLES, BATTLES_A_BOSS,
    kits::KITS,
    revisions::{FIRST, LATEST, Revision},
    reward::{offer_packets, offer_perks},
};
use crate::{
    additions::Mod,
    battle::mowers::Mowers,
    perks::Perks,
    plants::{PEASHOOTER, POTATO_MINE, SUNFLOWER, WALL_NUT},
    runs::{
        draws::{Few, one, those},
        terms::Terms,
    },
    sites::{self, Brief, OPENINGS, Pool, Site},
};

const MOST_PICKS: u32 = 3;
/// What a hand has in a trial of perks, besides the plants that they need.
static STAPLES: [&Kind; 4] = [&SUNFLOWER, &PEASHOOTER, &WALL_NUT, &POTATO_MINE];
/// The battle of a run that a trial is like.
const TRIAL_BATTLE: u32 = 5;

fn stock(revision: &'static Revision) -> Pool {
    revision.pool(&super::rules(revision, &Mod::new()), &Mod::new())
}

fn brief<'a>(pool: &'a Pool, level: Level, number: u32, hand: &'a [&'static Kind]) -> Brief<'a> {
    Brief { pool, level, number, is_harder: false, hand, terms: Terms::default() }
}

/// A battle from anywhere in a run of revision 1, with a hand and perks that a run could have by then.
pub fn draw(level: Level, seed: u64) -> Site {
    static STOCK: LazyLock<Pool> = LazyLock::new(|| stock(&FIRST));
    let pool = &*STOCK;
    let random = &mut JavaRandom::new(JavaRandom::scattered_seed(seed));
    let number = 1 + random.next_int(BATTLES);
    let kit = &KITS[random.next_int(KITS.len() as u32) as usize];
    let (mut hand, mut perks) = (Few::from_slice(&kit.packets), Perks::of([kit.perk]));
    // Each is left out of the offers once it is taken. The pool has a kit's very plants and perk.
    let mut new =
        those(&pool.plants, |it| !kit.packets.iter().fold(false, |is, own| is | ptr::eq(*own, it)));
    for _ in 0..(number - 1).min(MOST_PICKS) {
        if let Some(&packet) = offer_packets(&new, random).first() {
            hand.push(packet);
            new = those(&new, |it| !ptr::eq(it, packet));
        }
    }
    let brief = brief(pool, level, number, &hand);
    let mut new = those(&pool.perks_for(&hand), |it| !ptr::eq(it, kit.perk));
    for _ in 0..number / 2 {
        if let Some(&perk) = offer_perks(&new, &perks, random).first() {
            perks.add(perk);
            new = those(&new, |it| !ptr::eq(it, perk));
        }
    }
    let mut site = if number.is_multiple_of(BATTLES_A_BOSS) {
        sites::against(one(pool.leaders, random), brief, random)
    } else {
        sites::draw(brief, &OPENINGS[random.next_int(OPENINGS.len() as u32) as usize], random)
    };
    (site.setup.mowers, site.setup.perks) = (Mowers::ALL, perks);
    // A file lists them row by row, and they act in that order.
    for placements in [&mut site.setup.ground, &mut site.setup.lawn] {
        placements.sort_unstable_by_key(|it| (it.at.row, it.at.col));
    }
    site
}

/// A battle of the latest revision, whose hand has what the `suited` perks need. It depends on the
/// seed alone, so that it can be played with and without them.
pub fn trial(seed: u64, suited: &[&Perk], held: &[&Perk]) -> Site {
    static STOCK: LazyLock<Pool> = LazyLock::new(|| stock(&LATEST));
    let pool = &*STOCK;
    let among = |perks: &[&Perk]| {
        Vec::from_iter(pool.perks.iter().copied().filter(|it| perks.contains(&&it.perk)))
    };
    let random = &mut JavaRandom::new(JavaRandom::scattered_seed(seed));
    let brief = brief(pool, Level::Insane, TRIAL_BATTLE, &STAPLES);
    let mut site = sites::draw(brief, &OPENINGS[seed as usize % OPENINGS.len()], random);
    for need in among(suited).into_iter().flat_map(|it| it.needs()) {
        if !STAPLES.iter().chain(&site.setup.packets).any(|plant| plant.can(need)) {
            site.setup.packets.extend(pool.plants.iter().copied().find(|it| it.can(need)));
        }
    }
    (site.setup.mowers, site.setup.perks) = (Mowers::ALL, Perks::of(among(held)));
    site
}

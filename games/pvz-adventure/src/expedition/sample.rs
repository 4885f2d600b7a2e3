//! Single battles, like those that an expedition meets.

use std::sync::LazyLock;

use pvz_core::{JavaRandom, Kind, Level};

use super::{BATTLES, BATTLES_A_BOSS, ROSTER, kits::KITS, reward::Reward};
use crate::{
    additions::Mod,
    battle::mowers::Mowers,
    perks::Perks,
    runs::draws::one,
    sites::{self, Brief, OPENINGS, Pool, Site},
};

const MOST_PICKS: u32 = 3;

static STOCK: LazyLock<Pool> = LazyLock::new(|| {
    let nothing = Mod::new();
    Pool::new(&super::rules(&nothing), ROSTER, &nothing)
});

/// A battle from anywhere in a run, with a hand and perks that a run could have by then.
pub fn draw(level: Level, seed: u64) -> Site {
    let pool = &*STOCK;
    let random = &mut JavaRandom::new(JavaRandom::scattered_seed(seed));
    let number = 1 + random.next_int(BATTLES);
    let kit = &KITS[random.next_int(KITS.len() as u32) as usize];
    let (mut hand, mut perks): (Vec<&'static Kind>, _) =
        (kit.packets.to_vec(), Perks::of([kit.perk]));
    for _ in 0..(number - 1).min(MOST_PICKS) {
        hand.extend(Reward::default().with_packets(pool, &hand, random).packets.first());
    }
    for _ in 0..number / 2 {
        let offer = Reward::default().with_perks(pool, &hand, &perks, random).perks;
        perks = offer.first().map_or(perks.clone(), |perk| perks.with(perk));
    }
    let brief = Brief { pool, level, number, is_harder: false, hand: &hand };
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

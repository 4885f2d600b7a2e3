//! The figures that belong to no tile: of the game, and of each row, plant, zombie, perk, kit and site.

use std::ptr;

use pvz_core::{Choice, Game, GameStatus, Kind, Level, Move, Offer, Outlook, Perk, Reading};

use super::sites;
use crate::{
    observation::{Fields, LARGE, ROWS, WORD, damage},
    placing::Placing,
    vocabulary::{
        v1::{
            KITS, MOST_ARRIVALS, MOST_TURNS, PLANTS, READINGS, SITE_READINGS, SITES, STOCK, ZOMBIES,
        },
        word,
    },
};

const OF_GAME: [(&str, u32); 7] = [
    ("coins", LARGE),
    ("score", LARGE),
    ("zombies left", MOST_ARRIVALS),
    ("turn", MOST_TURNS),
    ("level", 2),
    ("must choose", 1),
    ("has shovel", 1),
];
const OF_ROW: [(&str, u32); 2] = [("guarded", 1), ("arrivals", MOST_ARRIVALS)];
const OF_PACKET: [(&str, u32); 7] = [
    ("in hand", 1),
    ("like", PLANTS as u32),
    ("cost", WORD),
    ("endurance", WORD),
    ("damage", WORD),
    ("rest", MOST_TURNS),
    ("recharge", MOST_TURNS),
];
const OF_ZOMBIE: [(&str, u32); 4] =
    [("like", ZOMBIES as u32), ("endurance", WORD), ("damage", WORD), ("pace", WORD)];

/// Where each table starts. One with no columns of its own has a scalar for each plant, or each perk.
#[derive(Debug)]
pub struct Scalars {
    readings: usize,
    rows: usize,
    packets: usize,
    zombies: usize,
    perks: usize,
    spare: usize,
    expected: usize,
    kits: usize,
    on_offer: Prizes,
    prizes: Prizes,
    sites: [Site; SITES],
}

#[derive(Debug)]
struct Prizes {
    plants: usize,
    perks: usize,
}

#[derive(Debug)]
struct Site {
    readings: usize,
    zombies: usize,
    prizes: Prizes,
}

fn words(kinds: &[&Kind]) -> Vec<String> {
    kinds.iter().map(|kind| word(kind)).collect()
}

impl Scalars {
    pub fn new(fields: &mut Fields) -> Self {
        let (plants, zombies) = (words(STOCK.plants()), words(STOCK.zombies()));
        let perks: Vec<&str> = STOCK.perks().iter().map(|perk| perk.word()).collect();
        let prizes = |fields: &mut Fields, name: &str| Prizes {
            plants: fields.add_table(&plants, &[(name, 1)]),
            perks: fields.add_table(&perks, &[(name, 1)]),
        };
        fields.add_table([""], &OF_GAME);
        Self {
            readings: fields.add_table([""], &READINGS),
            rows: fields.add_table((0..ROWS).map(|row| format!("row {row}")), &OF_ROW),
            packets: fields.add_table(&plants, &OF_PACKET),
            zombies: fields.add_table(&zombies, &OF_ZOMBIE),
            perks: fields.add_table(&perks, &[("held", perks.len() as u32)]),
            spare: fields.add_table(&plants, &[("spare", 1)]),
            expected: fields.add_table(&zombies, &[("expected", 1)]),
            kits: fields.add_table(KITS, &[("on offer", 1)]),
            on_offer: prizes(fields, "on offer"),
            prizes: prizes(fields, "as prize"),
            sites: std::array::from_fn(|nth| {
                let site = format!("site {}", nth + 1);
                Site {
                    readings: fields.add_table([&site], &SITE_READINGS),
                    zombies: fields.add_table(&zombies, &[(&format!("at {site}"), MOST_ARRIVALS)]),
                    prizes: prizes(fields, &format!("as prize of {site}")),
                }
            }),
        }
    }

    pub fn write(&self, game: &Game, placing: &Placing, outlook: &Outlook, all: &mut [f32]) {
        all.fill(0.0);
        put(all, of_game(game, outlook));
        put_readings(&mut all[self.readings..], &READINGS, &outlook.readings);
        put_readings(&mut all[self.readings..], &READINGS, &outlook.terms);
        self.write_rows(outlook, all);
        self.write_kinds(game, placing, outlook, all);
        for (perk, order) in outlook.perks.iter().zip(1_u8..) {
            set(&mut all[self.perks..], number_of(perk), order.into());
        }
        mark(&mut all[self.spare..], &outlook.spare_plants, |it| placing.plant(it));
        mark(&mut all[self.expected..], &outlook.expected_zombies, |it| placing.zombie(it));
        self.prizes.write(placing, &outlook.prize_plants, &outlook.prize_perks, all);
        for answer in outlook.decision.iter().flat_map(|decision| &decision.moves) {
            self.write_answer(placing, *answer, all);
        }
        for (site, offer) in sites(outlook) {
            self.sites[site].write(placing, offer, all);
        }
    }

    fn write_rows(&self, outlook: &Outlook, all: &mut [f32]) {
        let mut rows = [[0; OF_ROW.len()]; ROWS];
        outlook.guards.iter().for_each(|guard| rows[guard.row as usize][0] = 1);
        outlook.arrivals.iter().for_each(|arrival| rows[arrival.row as usize][1] += 1);
        for (row, figures) in rows.into_iter().enumerate() {
            put(&mut all[self.rows + row * OF_ROW.len()..], figures);
        }
    }

    fn write_kinds(&self, game: &Game, placing: &Placing, outlook: &Outlook, all: &mut [f32]) {
        let stock = &*STOCK;
        let like = |kind, first| stock.number(kind).map_or(0, |it| (it + 1 - first) as u32);
        for packet in &outlook.packets {
            let Some(place) = placing.plant(packet.kind) else { continue };
            let kind = packet.kind;
            let [endurance, damage, rest] =
                [kind.endurance(), damage(kind), kind.recharge()].map(u32::from);
            let figures: [_; OF_PACKET.len()] =
                [1, like(kind, 0), kind.cost(), endurance, damage, rest, packet.recharge];
            put(&mut all[self.packets + place * OF_PACKET.len()..], figures);
        }
        for kind in game.rules().zombies().kinds() {
            let Some(place) = placing.zombie(kind) else { continue };
            let [endurance, damage, pace] =
                [kind.endurance(), damage(kind), kind.pace()].map(u32::from);
            let figures: [_; OF_ZOMBIE.len()] = [like(kind, PLANTS), endurance, damage, pace];
            put(&mut all[self.zombies + place * OF_ZOMBIE.len()..], figures);
        }
    }

    fn write_answer(&self, placing: &Placing, answer: Move, all: &mut [f32]) {
        match answer {
            Move::Order(_, Choice::Of(plant) | Choice::Swap(plant, _)) => {
                mark(&mut all[self.on_offer.plants..], &[plant], |it| placing.plant(it));
            }
            Move::Order(_, Choice::Word(word)) => {
                let perk = STOCK.perks().iter().position(|perk| perk.word() == word);
                set(&mut all[self.on_offer.perks..], perk, 1.0);
                set(&mut all[self.kits..], KITS.iter().position(|kit| *kit == word), 1.0);
            }
            _ => {}
        }
    }
}

impl Prizes {
    fn write(&self, placing: &Placing, plants: &[&Kind], perks: &[&Perk], all: &mut [f32]) {
        mark(&mut all[self.plants..], plants, |it| placing.plant(it));
        perks.iter().for_each(|perk| set(&mut all[self.perks..], number_of(perk), 1.0));
    }
}

impl Site {
    fn write(&self, placing: &Placing, offer: &Offer, all: &mut [f32]) {
        put_readings(&mut all[self.readings..], &SITE_READINGS, &offer.readings);
        for (kind, count) in &offer.zombies {
            set(&mut all[self.zombies..], placing.zombie(kind), *count as f32);
        }
        self.prizes.write(placing, &offer.prize_plants, &offer.prize_perks, all);
    }
}

fn of_game(game: &Game, outlook: &Outlook) -> [u32; OF_GAME.len()] {
    [
        game.coins(),
        game.score(),
        game.remaining_zombies(),
        outlook.turn.unwrap_or(0),
        Level::ALL.iter().position(|level| *level == game.level()).unwrap_or(0) as u32,
        outlook.decision.is_some().into(),
        game.rules().orders().iter().any(|order| !order.choices().is_empty()).into(),
    ]
}

fn number_of(perk: &Perk) -> Option<usize> {
    STOCK.perks().iter().position(|known| ptr::eq(*known, perk))
}

#[inline(always)]
fn put<const N: usize>(table: &mut [f32], figures: [u32; N]) {
    table[..N].copy_from_slice(&figures.map(|figure| figure.min(LARGE) as f32));
}

#[inline]
fn set(table: &mut [f32], place: Option<usize>, value: f32) {
    place.into_iter().for_each(|place| table[place] = value);
}

#[inline]
fn mark(table: &mut [f32], kinds: &[&Kind], place: impl Fn(&Kind) -> Option<usize>) {
    kinds.iter().for_each(|kind| set(table, place(kind), 1.0));
}

#[inline]
fn put_readings(table: &mut [f32], known: &[(&str, u32)], readings: &[Reading]) {
    for reading in readings {
        set(table, known.iter().position(|(name, _)| *name == reading.name), reading.value as f32);
    }
}

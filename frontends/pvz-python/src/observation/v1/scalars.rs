//! The figures that belong to no tile: of the game, and of each row, plant, zombie, perk, kit and site.

use pvz_core::{
    Choice, Game, GameStatus, Kind, Level, Move, Offer, Outlook, Packet, Perk, Reading,
};

use super::sites;
use crate::{
    observation::{Fields, Head, LARGE, ROWS, WORD, damage},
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
/// How many of those any move may change.
const CHANGING: usize = 3;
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
const RECHARGE: usize = 6;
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

    /// Notes the tables of packets, zombies and perks, which stay the same while the hand and perks do.
    pub fn note_constants(
        &self,
        game: &Game,
        placing: &Placing,
        outlook: &Outlook,
        all: &mut Head,
    ) {
        all.truncate(0);
        for (perk, order) in outlook.perks.iter().zip(1_u8..) {
            set(all, self.perks, number_of(perk), order.into());
        }
        let (packets, zombies) =
            all.part(self.packets..self.perks).split_at_mut(self.zombies - self.packets);
        let stock = &*STOCK;
        let like = |kind, first| stock.number(kind).map_or(0, |it| (it + 1 - first) as u32);
        for &Packet { kind, .. } in &outlook.packets {
            let Some(place) = placing.plant(kind) else { continue };
            let [endurance, damage, rest] =
                [kind.endurance(), damage(kind), kind.recharge()].map(u32::from);
            let figures: [_; RECHARGE] = [1, like(kind, 0), kind.cost(), endurance, damage, rest];
            packets[place * OF_PACKET.len()..][..RECHARGE].copy_from_slice(&figures.map(scalar));
        }
        for kind in game.rules().zombies().kinds() {
            let Some(place) = placing.zombie(kind) else { continue };
            let [endurance, damage, pace] =
                [kind.endurance(), damage(kind), kind.pace()].map(u32::from);
            let figures: [_; OF_ZOMBIE.len()] = [like(kind, PLANTS), endurance, damage, pace];
            zombies.as_chunks_mut().0[place] = figures.map(scalar);
        }
    }

    /// Notes the rest of the outlook, but for the recharges.
    pub fn note_turn(&self, game: &Game, placing: &Placing, outlook: &Outlook, all: &mut Head) {
        all.truncate(self.spare);
        all.part(0..self.packets).fill(0.0);
        let level = Level::ALL.iter().position(|level| *level == game.level()).unwrap_or(0);
        let has_shovel = game.rules().orders().iter().any(|order| !order.choices().is_empty());
        let figures: [_; OF_GAME.len() - CHANGING] = [
            outlook.turn.unwrap_or(0),
            level as u32,
            outlook.decision.is_some().into(),
            has_shovel.into(),
        ];
        put(all, CHANGING, figures);
        put_readings(all, self.readings, &READINGS, &outlook.readings);
        put_readings(all, self.readings, &READINGS, &outlook.terms);
        self.note_rows(outlook, all);
        mark(all, self.spare, &outlook.spare_plants, |it| placing.plant(it));
        mark(all, self.expected, &outlook.expected_zombies, |it| placing.zombie(it));
        self.prizes.note(placing, &outlook.prize_plants, &outlook.prize_perks, all);
        if let Some(decision) = &outlook.decision {
            decision.moves.iter().for_each(|answer| self.note_answer(placing, *answer, all));
            sites(outlook).for_each(|(site, offer)| self.sites[site].note(placing, offer, all));
        }
    }

    /// Writes what has been noted, and what any move may change. Each packet comes with its place.
    #[inline]
    pub fn write<'a>(
        &self,
        game: &Game,
        noted: &Head,
        packets: impl Iterator<Item = (Option<u8>, &'a Packet)>,
        all: &mut [f32],
    ) {
        noted.write(all);
        let figures: [_; CHANGING] = [game.coins(), game.score(), game.remaining_zombies()];
        all[..CHANGING].copy_from_slice(&figures.map(scalar));
        let tables = &mut all[self.packets..self.perks];
        for (place, packet) in packets {
            let Some(place) = place.map(usize::from) else { continue };
            tables[place * OF_PACKET.len() + RECHARGE] = scalar(packet.recharge);
        }
    }

    fn note_rows(&self, outlook: &Outlook, all: &mut Head) {
        let mut rows = [[0; OF_ROW.len()]; ROWS];
        outlook.guards.iter().for_each(|guard| rows[guard.row as usize][0] = 1);
        outlook.arrivals.iter().for_each(|arrival| rows[arrival.row as usize][1] += 1);
        for (row, figures) in rows.into_iter().enumerate() {
            put(all, self.rows + row * OF_ROW.len(), figures);
        }
    }

    fn note_answer(&self, placing: &Placing, answer: Move, all: &mut Head) {
        match answer {
            Move::Order(_, Choice::Of(plant) | Choice::Swap(plant, _)) => {
                set(all, self.on_offer.plants, placing.plant(plant), 1.0);
            }
            Move::Order(_, Choice::Word(word)) => {
                let perk = STOCK.perks().iter().position(|perk| perk.word() == word);
                set(all, self.on_offer.perks, perk, 1.0);
                set(all, self.kits, KITS.iter().position(|kit| *kit == word), 1.0);
            }
            _ => {}
        }
    }
}

impl Prizes {
    #[inline]
    fn note(&self, placing: &Placing, plants: &[&Kind], perks: &[&Perk], all: &mut Head) {
        mark(all, self.plants, plants, |it| placing.plant(it));
        perks.iter().for_each(|perk| set(all, self.perks, number_of(perk), 1.0));
    }
}

impl Site {
    fn note(&self, placing: &Placing, offer: &Offer, all: &mut Head) {
        put_readings(all, self.readings, &SITE_READINGS, &offer.readings);
        for (kind, count) in &offer.zombies {
            set(all, self.zombies, placing.zombie(kind), *count as f32);
        }
        self.prizes.note(placing, &offer.prize_plants, &offer.prize_perks, all);
    }
}

/// A saved game may have a later revision of a perk, which is known by its word.
fn number_of(perk: &Perk) -> Option<usize> {
    STOCK.perks().iter().position(|known| known.word() == perk.word())
}

#[inline(always)]
fn scalar(figure: u32) -> f32 {
    figure.min(LARGE) as f32
}

#[inline(always)]
fn put<const N: usize>(all: &mut Head, first: usize, figures: [u32; N]) {
    all.part(first..first + N).copy_from_slice(&figures.map(scalar));
}

#[inline]
fn set(all: &mut Head, table: usize, place: Option<usize>, value: f32) {
    place.into_iter().for_each(|place| all.set(table + place, value));
}

#[inline]
fn mark(all: &mut Head, table: usize, kinds: &[&Kind], place: impl Fn(&Kind) -> Option<usize>) {
    kinds.iter().for_each(|kind| set(all, table, place(kind), 1.0));
}

#[inline(always)]
fn put_readings(all: &mut Head, table: usize, known: &[(&str, u32)], readings: &[Reading]) {
    for reading in readings {
        let place = known.iter().position(|(name, _)| *name == reading.name);
        set(all, table, place, reading.value as f32);
    }
}

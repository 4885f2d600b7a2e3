//! The figures that belong to no tile.

use pvz_core::{Choice, Game, GameStatus, Kind, Move, Outlook, Position};

use crate::{
    observation::{Fields, LARGE, WORD, front},
    vocabulary::{v0::Vocabulary, word},
};

const OF_GAME: [(&str, u32); 6] = [
    ("coins", LARGE),
    ("cycle", LARGE),
    ("score", LARGE),
    ("zombies left", WORD),
    ("has caught", 1),
    ("sky sun in", 5),
];
const OF_TURN: [(&str, u32); 2] = [("turn", WORD), ("must choose", 1)];
const OF_ROW: [(&str, u32); 2] = [("guarded", 1), ("arrivals", WORD)];
const OF_PLANT: [(&str, u32); 4] =
    [("in hand", 1), ("cost", WORD), ("recharge", WORD), ("on offer", 1)];

#[derive(Debug)]
pub struct Scalars {
    plants: Vec<&'static Kind>,
    zombies: Vec<&'static Kind>,
    readings: &'static [&'static str],
}

impl Scalars {
    pub fn new(vocabulary: &Vocabulary, opening: &Game, fields: &mut Fields) -> Self {
        let (plants, zombies) = (vocabulary.plants.clone(), vocabulary.zombies.clone());
        let readings = vocabulary.outlook_readings;
        fields.add_table([""], &OF_GAME);
        if opening.rules().has_turns() {
            fields.add_table([""], &OF_TURN);
            fields.add(readings.iter().copied(), WORD);
            fields.add_table((0..Position::ROWS).map(|row| format!("row {row}")), &OF_ROW);
            fields.add_table(plants.iter().map(|kind| word(kind)), &OF_PLANT);
            fields.add_table(zombies.iter().map(|kind| word(kind)), &[("expected", 1)]);
        }
        Self { plants, zombies, readings }
    }

    /// Writes every scalar, over anything.
    #[inline]
    pub fn write(&self, game: &Game, outlook: Option<&Outlook>, mut rest: &mut [f32]) {
        let period = game.rules().sky_sun_period();
        let sky_sun_in = game.cycle().checked_rem(period).map_or(0, |past| period - past);
        let figures: [u32; OF_GAME.len()] = [
            game.coins(),
            game.cycle(),
            game.score(),
            game.remaining_zombies(),
            game.has_caught().into(),
            sky_sun_in,
        ];
        put(&mut rest, figures);
        if let Some(outlook) = outlook {
            self.write_outlook(outlook, &mut rest);
        }
        debug_assert!(rest.is_empty());
    }

    #[inline(never)]
    fn write_outlook(&self, outlook: &Outlook, rest: &mut &mut [f32]) {
        let decision = outlook.decision.as_ref();
        put(rest, [outlook.turn.unwrap_or(0), decision.is_some().into()]);
        for name in self.readings {
            put(rest, [outlook.reading(name).and_then(|it| it.try_into().ok()).unwrap_or(0)]);
        }
        for row in 0..Position::ROWS {
            let is_guarded = outlook.guards.iter().any(|guard| guard.row == row);
            let arrivals = outlook.arrivals.iter().filter(|arrival| arrival.row == row).count();
            put(rest, [is_guarded.into(), arrivals as u32]);
        }
        for kind in &self.plants {
            let packet = outlook.packets.iter().find(|packet| packet.kind == *kind);
            let recharge = packet.map_or(0, |packet| packet.recharge);
            let is_offered = decision.is_some_and(|it| it.moves.iter().any(|it| takes(*it, kind)));
            put(rest, [packet.is_some().into(), kind.cost(), recharge, is_offered.into()]);
        }
        for kind in &self.zombies {
            put(rest, [outlook.expected_zombies.contains(kind).into()]);
        }
    }
}

fn takes(answer: Move, kind: &Kind) -> bool {
    matches!(answer, Move::Order(_, Choice::Of(new) | Choice::Swap(new, _)) if new == kind)
}

#[inline(always)]
fn put<const N: usize>(rest: &mut &mut [f32], figures: [u32; N]) {
    for (scalar, figure) in front(rest, N).iter_mut().zip(figures) {
        *scalar = figure.min(LARGE) as f32;
    }
}

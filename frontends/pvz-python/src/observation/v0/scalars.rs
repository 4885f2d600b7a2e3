//! The figures that belong to no tile.

use pvz_core::{Choice, Game, GameStatus, Kind, Move, Outlook, Position};

use crate::vocabulary::{Vocabulary, word};

const OF_GAME: [&str; 6] = ["coins", "cycle", "score", "zombies left", "has caught", "sky sun in"];
const OF_TURN: [&str; 2] = ["turn", "must choose"];
const OF_ROW: [&str; 2] = ["guarded", "arrivals"];
const OF_PLANT: [&str; 4] = ["in hand", "cost", "recharge", "on offer"];

#[derive(Debug)]
pub struct Scalars {
    names: Vec<String>,
    plants: Vec<&'static Kind>,
    zombies: Vec<&'static Kind>,
    readings: &'static [&'static str],
}

impl Scalars {
    /// The most that one can be. An `f32` holds every whole number up to this.
    pub const HIGH: u32 = 1 << 24;

    pub fn new(vocabulary: &Vocabulary, opening: &Game) -> Self {
        let (plants, zombies) = (vocabulary.plants.clone(), vocabulary.zombies.clone());
        let readings = vocabulary.outlook_readings;
        let mut names = Vec::from(OF_GAME.map(String::from));
        if opening.rules().has_turns() {
            names.extend(OF_TURN.iter().chain(readings).copied().map(String::from));
            for row in 0..Position::ROWS {
                names.extend(OF_ROW.map(|figure| format!("row {row} {figure}")));
            }
            for kind in &plants {
                names.extend(OF_PLANT.map(|figure| format!("{} {figure}", word(kind))));
            }
            names.extend(zombies.iter().map(|kind| format!("{} expected", word(kind))));
        }
        Self { names, plants, zombies, readings }
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// Whether the rules tell anything that is off the board. Asking them allocates.
    #[inline]
    pub fn has_outlook(&self) -> bool {
        self.names.len() > OF_GAME.len()
    }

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
    }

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
            put(rest, [decision.is_some_and(|it| it.concerning.contains(kind)).into()]);
        }
    }
}

fn takes(answer: Move, kind: &Kind) -> bool {
    matches!(answer, Move::Order(_, Choice::Of(new) | Choice::Swap(new, _)) if new == kind)
}

#[inline(always)]
fn put<const N: usize>(rest: &mut &mut [f32], figures: [u32; N]) {
    for (scalar, figure) in front(rest, N).iter_mut().zip(figures) {
        *scalar = figure.min(Scalars::HIGH) as f32;
    }
}

/// Takes the first `count` off `rest`.
#[inline]
pub fn front<'a, T>(rest: &mut &'a mut [T], count: usize) -> &'a mut [T] {
    rest.split_off_mut(..count).expect("the room is made to the task's measure")
}

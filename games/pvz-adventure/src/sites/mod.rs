//! The generator of battles. Each is an opening, a goal and a terrain, with zombies to a budget.

mod army;
mod boss;
mod goals;
mod openings;
mod pool;
mod terrain;
mod tuning;
mod waves;

use std::{num::NonZeroU32, ops::Range};

pub use boss::{against, boss_endurance};
pub use openings::{OPENINGS, Opening};
pub use pool::Pool;
use pvz_core::{JavaRandom, Kind, Level, Position, plants::ROOTED};
pub use tuning::Tuning;
use waves::Waves;

use crate::{
    battle::{
        SKY,
        setup::{Placement, Setup},
    },
    runs::terms::Terms,
};

/// A drawn battle is lost when this turn ends.
pub const MOST_TURNS: u32 = 30;

/// What is asked of the generator.
#[derive(Clone, Copy)]
pub struct Brief<'a> {
    pub pool: &'a Pool,
    pub level: Level,
    /// The battle's place in a run, from 1.
    pub number: u32,
    /// A harder battle sends more, and may send what the hand cannot harm.
    pub is_harder: bool,
    pub hand: &'a [&'static Kind],
    pub terms: Terms,
}

impl Brief<'_> {
    fn tuning(&self) -> &'static Tuning {
        self.pool.tuning
    }

    /// The battle's place in the tuning's tables.
    fn index(&self) -> usize {
        self.number as usize - 1
    }
}

/// A drawn battle. Its mowers and perks are the caller's to set.
#[derive(Clone, Debug)]
pub struct Site {
    pub title: String,
    pub setup: Setup,
}

/// A battle while it is being drawn.
struct Draft<'a> {
    brief: Brief<'a>,
    random: &'a mut JavaRandom,
    setup: Setup,
    waves: Waves,
    /// A bit for each tile whose ground bars planting.
    barren: u32,
}

impl<'a> Draft<'a> {
    fn new(brief: Brief<'a>, random: &'a mut JavaRandom) -> Self {
        let setup = Setup { sky: SKY, packets: brief.hand.into(), ..Setup::default() };
        Self { brief, random, setup, waves: Waves::new(brief), barren: 0 }
    }

    /// Lays a kind of ground on some tiles.
    fn cover(&mut self, kind: &'static Kind, tiles: u32) {
        self.setup.ground.extend(Position::among(tiles).map(|at| Placement::new(kind, at)));
        self.barren |= tiles * u32::from(kind.bars_planting());
    }

    /// A drawn tile of a row, in one of `cols`, on which a kind can be put.
    fn tile_for(&mut self, kind: &Kind, cols: Range<i8>, row: i8) -> Option<Position> {
        let taken = self.setup.lawn.iter().fold(0, |tiles, it| tiles | it.at.lawn_bit());
        let tiles = cols.map(|col| Position::new(col, row));
        let suited = if kind.can(&ROOTED) {
            Position::mask_of(tiles, |_| true) & !self.barren
        } else {
            Position::mask_of(tiles, |at| self.is_fair(kind, at))
        };
        let mut free = Position::among(suited & !taken);
        let count = NonZeroU32::new((suited & !taken).count_ones())?;
        free.nth(self.random.next_int(count.get()) as usize)
    }

    /// Whether a zombie that appears on a tile of the lawn leaves the room and the time to answer it.
    #[inline]
    fn is_fair(&self, zombie: &Kind, at: Position) -> bool {
        let (tuning, behind) =
            (self.brief.tuning(), at.lawn_bit() - Position::new(0, at.row).lawn_bit());
        (cycles_to_house(zombie, at.col) >= tuning.time[self.brief.index()])
            & ((behind & !self.barren).count_ones() as usize >= tuning.room)
    }

    fn row(&mut self) -> i8 {
        self.random.next_int(Position::ROWS as u32) as i8
    }

    fn finish(mut self, title: String) -> Site {
        waves::send(&mut self);
        let purse = self.brief.tuning().at(self.brief.level).purse[self.brief.index()];
        self.setup.coins = (self.setup.coins * purse / 100).next_multiple_of(10);
        Site { title, setup: self.setup }
    }
}

/// How long a zombie takes from a column, if nothing is in its way.
fn cycles_to_house(zombie: &Kind, col: i8) -> u32 {
    (col as u32 + 1) * u32::from(zombie.pace())
}

pub fn draw(brief: Brief<'_>, opening: &Opening, random: &mut JavaRandom) -> Site {
    let mut draft = Draft::new(brief, random);
    let place = terrain::lay(&mut draft);
    opening.lay(&mut draft);
    goals::set(&mut draft);
    draft.finish([opening.name, " in the ", place].concat())
}

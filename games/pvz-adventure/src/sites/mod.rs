//! The generator of battles. Each is an opening, a goal and a terrain, with zombies to a budget.

mod army;
mod boss;
mod goals;
mod openings;
mod pool;
mod terrain;
mod tuning;
mod waves;

use std::ops::Range;

pub use boss::{against, boss_endurance};
pub use openings::{OPENINGS, Opening};
pub use pool::Pool;
use pvz_core::{JavaRandom, Kind, Level, Position, plants::ROOTED};
use smallvec::SmallVec;
pub use tuning::Tuning;
use waves::Waves;

use crate::{
    battle::{SKY, setup::Setup},
    runs::{draws::one, terms::Terms},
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
}

impl<'a> Draft<'a> {
    fn new(brief: Brief<'a>, random: &'a mut JavaRandom) -> Self {
        let (packets, lawn) = (brief.hand.to_vec(), Vec::with_capacity(16));
        let setup = Setup { sky: SKY, packets, lawn, ..Setup::default() };
        Self { brief, random, setup, waves: Waves::new(brief) }
    }

    /// A drawn tile of a row, in one of `cols`, on which a kind can be put.
    fn tile_for(&mut self, kind: &Kind, cols: Range<i8>, row: i8) -> Option<Position> {
        let taken = self.setup.lawn.iter().fold(0, |tiles, it| tiles | it.at.lawn_bit());
        let is_plant = kind.can(&ROOTED);
        let suits = |at: &Position| {
            taken & at.lawn_bit() == 0
                && if is_plant { !self.is_barren(*at) } else { self.is_fair(kind, *at) }
        };
        let free: SmallVec<[Position; 8]> =
            cols.map(|col| Position::new(col, row)).filter(suits).collect();
        (!free.is_empty()).then(|| one(&free, self.random))
    }

    fn is_barren(&self, at: Position) -> bool {
        self.setup.ground.iter().any(|it| it.at == at && it.kind.bars_planting())
    }

    /// Whether a zombie that appears on a tile leaves the room and the time to answer it.
    fn is_fair(&self, zombie: &Kind, at: Position) -> bool {
        let tuning = self.brief.tuning();
        let open = (0..at.col).filter(|col| !self.is_barren(Position::new(*col, at.row)));
        cycles_to_house(zombie, at.col) >= tuning.time[self.brief.index()]
            && open.take(tuning.room).count() == tuning.room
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

//! The generator of battles. Each is an opening, a goal and a terrain, with zombies to a budget.

mod boss;
mod goals;
mod openings;
mod pool;
mod terrain;
mod waves;

use std::ops::Range;

pub use boss::{against, boss_endurance};
pub use openings::{OPENINGS, Opening};
pub use pool::Pool;
use pvz_core::{JavaRandom, Kind, Level, Position, plants::ROOTED};
use waves::Waves;

use crate::{
    battle::{SKY, setup::Setup},
    runs::draws::one,
};

/// A drawn battle is lost when this turn ends.
pub const MOST_TURNS: u32 = 30;
/// The suncoins that INSANE starts a battle with, as a percentage of the usual ones.
const INSANE_PURSE: u32 = 66;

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
        let setup = Setup { sky: SKY, packets: brief.hand.to_vec(), ..Setup::default() };
        Self { brief, random, setup, waves: Waves::new(brief) }
    }

    /// A drawn tile of a row, in one of `cols`, on which a kind can be put.
    fn tile_for(&mut self, kind: &Kind, cols: Range<i8>, row: i8) -> Option<Position> {
        let barren =
            self.setup.ground.iter().filter(|it| kind.can(&ROOTED) && it.kind.bars_planting());
        let taken: Vec<Position> = barren.chain(&self.setup.lawn).map(|it| it.at).collect();
        let tiles = cols.map(|col| Position::new(col, row));
        let free: Vec<Position> = tiles.filter(|at| !taken.contains(at)).collect();
        (!free.is_empty()).then(|| one(&free, self.random))
    }

    fn row(&mut self) -> i8 {
        self.random.next_int(Position::ROWS as u32) as i8
    }

    fn finish(mut self, title: String) -> Site {
        waves::send(&mut self);
        if self.brief.level == Level::Insane {
            self.setup.coins = (self.setup.coins * INSANE_PURSE / 100).next_multiple_of(10);
        }
        Site { title, setup: self.setup }
    }
}

pub fn draw(brief: Brief<'_>, opening: &Opening, random: &mut JavaRandom) -> Site {
    let mut draft = Draft::new(brief, random);
    let place = terrain::lay(&mut draft);
    opening.lay(&mut draft);
    goals::set(&mut draft);
    draft.finish(format!("{} in the {place}", opening.name))
}

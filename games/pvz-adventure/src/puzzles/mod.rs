//! Puzzles that were mined and proved: the ladder, and one for each day.

mod line;
pub mod shipped;
mod text;

use pvz_core::{Kind, Perk, Position, Rules};

use crate::{
    Roster,
    battle::{
        schedule::{Due, Schedule},
        setup::{Placement, Setup},
    },
    perks::Perks,
    scenario::single_battle::SingleBattle,
    zombies::ZOMBIE,
};

/// The least odds of grades 2 to 5.
const GRADES: [u32; 4] = [1_000, 3_000, 10_000, 30_000];

/// A battle with no mowers, no income and no shovel, in a form that a program can change quickly.
/// It displays as one line, and is parsed from one.
///
/// ```
/// let line = "40 | 20 | win 3 | PM WN | | Z@7,1 Z@t2,1 | PM@1 PM@1";
/// let puzzle: pvz_adventure::Puzzle = line.parse()?;
/// let text = puzzle.scenario("Two mines");
/// assert!(pvz_adventure::rule_set().playing(text.as_bytes()).is_ok());
/// # Ok::<(), String>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// One in so many lines of play wins.
    pub odds: u32,
    /// The purse.
    pub coins: u32,
    /// The turns that it lasts.
    pub turns: u32,
    /// Whether it is enough to hold out for those turns.
    pub is_hold: bool,
    /// The hand.
    pub packets: Vec<&'static Kind>,
    /// The perk that the player holds.
    pub perk: Option<&'static Perk>,
    /// What is on the lawn, or comes to it.
    pub pieces: Vec<Piece>,
    /// The plants that win, each with its row.
    pub answer: Vec<(&'static Kind, i8)>,
}

/// One thing in a [`Puzzle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Piece {
    /// Ground on a tile.
    Ground(&'static Kind, Position),
    /// A plant or a zombie on a tile, with its endurance.
    Standing(&'static Kind, Position, u16),
    /// A zombie, its row, and the turn in which it is due.
    Arrival(&'static Kind, i8, u32),
}

impl Puzzle {
    /// The hardest grade.
    pub const MAX_GRADE: u8 = GRADES.len() as u8 + 1;

    /// How hard it is by its odds, from 1.
    pub fn grade(&self) -> u8 {
        1 + GRADES.iter().filter(|least| self.odds >= **least).count() as u8
    }

    /// Rules that play as its [`scenario`](Self::scenario) does, and are far quicker to make. Their
    /// games cannot be saved. There are none if it has no zombie, or if two pieces clash.
    pub fn rules(&self) -> Option<Rules> {
        let setup = self.setup();
        let has_clash = |all: &[Placement]| all.windows(2).any(|pair| pair[0].at == pair[1].at);
        let is_barred = |it: &Placement| {
            let bars = |under: &Placement| under.at == it.at && under.kind.bars_planting();
            !it.kind.prevents_victory() && setup.ground.iter().any(bars)
        };
        let is_sound = setup.zombies().next().is_some()
            && setup.schedule.last_turn() <= self.turns
            && !(has_clash(&setup.ground) || has_clash(&setup.lawn))
            && !setup.lawn.iter().any(is_barred);
        let battle = SingleBattle { setup, par: None, turns: self.turns };
        is_sound.then(|| battle.into_rules(&[&ZOMBIE]).ok())?
    }

    fn setup(&self) -> Setup {
        let (mut setup, mut arrivals) = (Setup::default(), Vec::new());
        for piece in &self.pieces {
            match *piece {
                Piece::Ground(kind, at) => setup.ground.push(Placement::new(kind, at)),
                Piece::Standing(kind, at, endurance) => {
                    setup.lawn.push(Placement { kind, at, endurance });
                }
                Piece::Arrival(kind, row, turn) => arrivals.push(Due::new(turn, row, kind)),
            }
        }
        // They act in the order in which a file's picture is read.
        setup.ground.sort_by_key(|it| (it.at.row, it.at.col));
        setup.lawn.sort_by_key(|it| (it.at.row, it.at.col));
        let all_perks = Roster::SECOND.perks.iter().copied();
        Setup {
            coins: self.coins,
            packets: self.packets[..].into(),
            perks: Perks::of(all_perks.filter(|rule| Some(&rule.perk) == self.perk)),
            schedule: Schedule::new(&mut arrivals),
            hold: self.is_hold.then_some(self.turns),
            ..setup
        }
    }
}

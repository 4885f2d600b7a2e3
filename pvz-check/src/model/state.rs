use std::{array, cell::Cell};

use pvz_core::{JavaRandom, Level, Position};

use super::{Edition, Figure, Slip, Slips, Switches, kind::Kind};
use crate::transcript::{Board, Ending, Piece, Reply, Sight};

#[derive(Clone, Copy, Debug)]
pub(super) struct Object {
    pub kind: Kind,
    pub at: Position,
    pub endurance: i16,
    /// The updates before the one in which it steps, shines or explodes.
    pub wait: i16,
    /// Whether a command put it there.
    pub is_added: bool,
    /// Whether an explosion killed it, perhaps its own.
    pub is_blasted: bool,
}

impl Object {
    pub fn is_alive(&self) -> bool {
        self.endurance > 0
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Blast {
    pub centre: Position,
    pub is_cherry: bool,
}

pub(super) type LevelAndSeed = (Level, i64);

pub(super) struct State<'a> {
    pub edition: &'a Edition,
    pub slips: Slips,
    /// The switches that were looked at. No other can have had any effect so far.
    pub consulted: Cell<Switches>,
    pub first_start: LevelAndSeed,
    pub start: LevelAndSeed,
    pub random: JavaRandom,
    /// Oldest first.
    pub objects: Vec<Object>,
    pub blasts: Vec<Blast>,
    pub kills: i32,
    pub has_caught: bool,
    pub ending: Option<Ending>,
    /// The cycles that the sky has counted.
    pub sky_cycle: i32,
    pub cycle: i32,
    pub coins: i32,
    pub remaining: i32,
    pub generated: i32,
    pub caught: i32,
    pub score: i32,
}

impl<'a> State<'a> {
    pub fn new(edition: &'a Edition, slips: Slips, start: LevelAndSeed) -> Self {
        Self {
            edition,
            slips,
            consulted: Cell::default(),
            first_start: start,
            start,
            random: JavaRandom::new(start.1),
            objects: Vec::new(),
            blasts: Vec::new(),
            kills: 0,
            has_caught: false,
            ending: None,
            sky_cycle: 0,
            cycle: 0,
            coins: slips.figure(Figure::StartingCoins).into(),
            remaining: slips.figure(invasion(start.0).0).into(),
            generated: 0,
            caught: 0,
            score: 0,
        }
    }

    pub fn has(&self, slip: Slip) -> bool {
        self.consulted.set(self.consulted.get().with(slip));
        self.slips.has(slip)
    }

    pub fn figure(&self, figure: Figure) -> i32 {
        self.slips.figure(figure).into()
    }

    pub fn pace(&self, kind: Kind) -> i16 {
        kind.figures().2.map_or(0, |pace| self.slips.figure(pace))
    }

    pub fn add(&mut self, kind: Kind, at: Position, is_added: bool) {
        let by = |slip| i16::from(self.has(slip));
        let earlier = match kind {
            Kind::Sunflower => by(Slip::SunflowerEarly),
            Kind::Cherry => by(Slip::CherryEarly),
            _ if !kind.is_zombie() => 0,
            _ if is_added && self.has(Slip::AddedStepEarly) => 1,
            _ => by(Slip::StepEarly) - by(Slip::StepLate),
        };
        // A sun loses one point before it first shows.
        let endurance = self.slips.figure(kind.figures().1) + i16::from(kind == Kind::Sun);
        let delay = kind.delay().map_or(0, |delay| self.slips.figure(delay));
        let wait = (self.pace(kind) + delay - earlier).max(0);
        self.objects.push(Object { kind, at, endurance, wait, is_added, is_blasted: false });
    }

    pub fn is_blocked(&self, at: Position) -> bool {
        let blocks = |it: &Object| it.is_alive() || self.has(Slip::DeadBlock);
        let fills = |it: &Object| it.kind != Kind::Sun || self.has(Slip::SunsBlock);
        self.objects.iter().any(|it| it.at == at && fills(it) && blocks(it))
    }

    /// Whether a plant or zombie shares a tile with two suns.
    pub fn is_crowded(&self) -> bool {
        let suns =
            |at| self.objects.iter().filter(|it| it.at == at && it.kind == Kind::Sun).count();
        self.objects.iter().any(|it| it.kind != Kind::Sun && suns(it.at) >= 2)
    }

    pub fn sight(&self, reply: Reply) -> Sight {
        let Self { edition, cycle, coins, remaining, generated, caught, score, ending, .. } = *self;
        let mut pieces: Vec<Piece> = Vec::with_capacity(self.objects.len());
        let is_shown = |it: &&Object| it.is_alive() && (0..edition.cols).contains(&it.at.col);
        for it in self.objects.iter().filter(is_shown) {
            let is_lit = it.kind == Kind::Cherry && it.wait == 0;
            let symbol = if is_lit { "C" } else { it.kind.figures().0 };
            let piece = Piece::new(symbol, it.endurance, it.at.col, it.at.row);
            let is_alike = |old: &Piece| Piece { endurance: piece.endurance, ..*old } == piece;
            if it.kind != Kind::Sun || !pieces.iter().any(is_alike) {
                pieces.push(piece);
            }
        }
        pieces.sort_unstable();
        let counters = [cycle, coins, remaining, generated, caught, score];
        let counters =
            array::from_fn(|index| (index < edition.counters).then_some(counters[index]));
        Sight { board: Board { counters, pieces, cols: edition.cols }, reply, ending }
    }
}

/// A level's number of zombies, and the chance of each.
pub(super) fn invasion(level: Level) -> (Figure, Figure) {
    match level {
        Level::Easy => (Figure::EasyZombies, Figure::EasyChance),
        Level::Hard => (Figure::HardZombies, Figure::HardChance),
        _ => (Figure::InsaneZombies, Figure::InsaneChance),
    }
}

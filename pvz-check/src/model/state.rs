use pvz_core::{JavaRandom, Level, Position};

use super::{Setting, Slip, Slips};
use crate::transcript::{Board, Ending, Piece, Reply, Sight};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Sunflower,
    Peashooter,
    WallNut,
    Cherry,
    Zombie,
    BucketHead,
    Sporty,
    Explosive,
    Sun,
}

impl Kind {
    pub const ZOMBIES: [Self; 4] = [Self::Zombie, Self::BucketHead, Self::Sporty, Self::Explosive];

    pub fn plant(word: &str) -> Option<Self> {
        match word {
            "s" | "sunflower" => Some(Self::Sunflower),
            "p" | "peashooter" => Some(Self::Peashooter),
            "wn" | "wall-nut" => Some(Self::WallNut),
            "c" | "cherry-bomb" => Some(Self::Cherry),
            _ => None,
        }
    }

    pub fn zombie(word: &str) -> Option<Self> {
        Self::ZOMBIES.get(word.parse::<usize>().ok()?).copied()
    }

    pub fn is_zombie(self) -> bool {
        Self::ZOMBIES.contains(&self)
    }

    pub fn cost(self) -> i32 {
        if self == Self::Sunflower { 20 } else { 50 }
    }

    /// Its symbol, its endurance, and the cycles between its deeds.
    pub fn figures(self) -> (&'static str, i16, i32) {
        match self {
            Self::Sunflower => ("S", 1, 3),
            Self::Peashooter => ("P", 3, 0),
            Self::WallNut => ("WN", 10, 0),
            Self::Cherry => ("c", 2, 2),
            Self::Zombie => ("Z", 5, 2),
            Self::BucketHead => ("Bz", 8, 4),
            Self::Sporty => ("Sz", 2, 1),
            Self::Explosive => ("Ez", 5, 2),
            Self::Sun => ("*", 11, 0),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Object {
    pub kind: Kind,
    pub at: Position,
    pub endurance: i16,
    /// The updates before the one in which it steps, shines or explodes.
    pub wait: i32,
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

pub(super) struct State {
    pub setting: Setting,
    pub slips: Slips,
    pub level: Level,
    pub seed: i64,
    pub random: JavaRandom,
    /// Oldest first.
    pub objects: Vec<Object>,
    pub blasts: Vec<Blast>,
    pub kills: i32,
    pub has_caught: bool,
    pub ending: Option<Ending>,
    pub cycle: i32,
    pub coins: i32,
    pub remaining: i32,
    pub generated: i32,
    pub caught: i32,
    pub score: i32,
}

impl State {
    pub fn new(setting: Setting, slips: Slips, level: Level, seed: i64) -> Self {
        Self {
            setting,
            slips,
            level,
            seed,
            random: JavaRandom::new(seed),
            objects: Vec::new(),
            blasts: Vec::new(),
            kills: 0,
            has_caught: false,
            ending: None,
            cycle: 0,
            coins: 50,
            remaining: level.zombies().cast_signed(),
            generated: 0,
            caught: 0,
            score: 0,
        }
    }

    pub fn has(&self, slip: Slip) -> bool {
        self.slips.has(slip)
    }

    pub fn add(&mut self, kind: Kind, at: Position) -> &mut Object {
        let (_, endurance, pace) = kind.figures();
        let by = |slip| i32::from(self.has(slip));
        let wait = match kind {
            Kind::Sunflower => pace - by(Slip::SunflowerEarly),
            Kind::Cherry => pace - by(Slip::CherryEarly),
            _ => pace - by(Slip::StepEarly) + by(Slip::StepLate),
        };
        let index = self.objects.len();
        self.objects.push(Object { kind, at, endurance, wait, is_added: false, is_blasted: false });
        &mut self.objects[index]
    }

    pub fn is_blocked(&self, at: Position) -> bool {
        let blocks = |it: &Object| it.is_alive() || self.has(Slip::DeadBlock);
        let fills = |it: &Object| it.kind != Kind::Sun || self.has(Slip::SunsBlock);
        self.objects.iter().any(|it| it.at == at && fills(it) && blocks(it))
    }

    pub fn sight(&self, reply: Reply) -> Sight {
        let mut pieces: Vec<Piece> = Vec::with_capacity(self.objects.len());
        for it in self.objects.iter().filter(|it| it.is_alive() && it.at.col >= 0) {
            let is_lit = it.kind == Kind::Cherry && it.wait == 0;
            let symbol = if is_lit { "C" } else { it.kind.figures().0 };
            let piece = Piece::new(symbol, it.endurance, it.at.col, it.at.row);
            let is_alike = |old: &Piece| Piece { endurance: piece.endurance, ..*old } == piece;
            if it.kind != Kind::Sun || !pieces.iter().any(is_alike) {
                pieces.push(piece);
            }
        }
        pieces.sort_unstable();
        let Self { cycle, coins, remaining, generated, caught, score, ending, .. } = *self;
        let [cycle, coins, remaining, generated, caught] =
            [cycle, coins, remaining, generated, caught].map(Some);
        let score = self.setting.shows_score.then_some(score);
        let counters = [cycle, coins, remaining, generated, caught, score];
        Sight { board: Board { counters, pieces }, reply, ending }
    }
}

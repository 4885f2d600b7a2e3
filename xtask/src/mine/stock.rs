//! What puzzles are made of, and random pieces of it.

use std::sync::LazyLock;

use pvz_adventure::{Piece, Roster};
use pvz_core::{Kind, Perk, Position};

use super::dice::Dice;

/// The perks that bring no suncoins and need no sunflower, each with plants that it bears on.
const PERKS: [(&str, &[&str]); 16] = [
    ("brittle", &["snow-pea"]),
    ("chain", &["cherry-bomb", "jalapeno", "potato-mine"]),
    ("cold-shoulder", &["wall-nut", "garlic", "cactus"]),
    ("compost", &["wall-nut", "cactus", "torchwood", "peashooter"]),
    ("gale", &["gust"]),
    ("long-shot", &["peashooter", "repeater", "threepeater"]),
    ("pierce", &["torchwood"]),
    ("point-blank", &["peashooter", "repeater", "threepeater", "snow-pea"]),
    ("regrowth", &["wall-nut", "cactus", "chomper"]),
    ("reload", &["potato-mine"]),
    ("runners", &["spikeweed"]),
    ("short-fuse", &["cherry-bomb", "jalapeno"]),
    ("spit", &["chomper"]),
    ("tar", &["spikeweed"]),
    ("thorns", &["wall-nut"]),
    ("winter-melon", &["melon-pult"]),
];
/// These would be gone before the player had made a move that mattered.
const FLEETING: [&str; 3] = ["cherry-bomb", "jalapeno", "gust"];

/// How often a plant is drawn for an answer, where the rest have 4. These make puzzles too
/// readily, or too seldom.
const WEIGHTS: [(&str, usize); 8] = [
    ("gust", 1),
    ("torchwood", 2),
    ("cactus", 2),
    ("snow-pea", 3),
    ("spikeweed", 5),
    ("wall-nut", 6),
    ("melon-pult", 8),
    ("threepeater", 12),
];

/// Every plant but the sunflower.
pub static PLANTS: LazyLock<Vec<&Kind>> =
    LazyLock::new(|| Roster::SECOND.plants().filter(|it| it.word() != "sunflower").collect());
/// Every zombie but the bosses.
static ZOMBIES: LazyLock<Vec<&Kind>> =
    LazyLock::new(|| Roster::SECOND.zombies().take(Roster::FIRST.zombies().count()).collect());
static GROUND: LazyLock<Vec<&Kind>> = LazyLock::new(|| Roster::SECOND.ground().collect());

pub fn plant_for_answer(dice: &mut Dice) -> &'static Kind {
    static WEIGHTED: LazyLock<Vec<&Kind>> = LazyLock::new(|| {
        let weight =
            |kind: &Kind| WEIGHTS.iter().find(|it| it.0 == kind.word()).map_or(4, |it| it.1);
        PLANTS.iter().flat_map(|kind| vec![*kind; weight(kind)]).collect()
    });
    dice.one_of(&WEIGHTED)
}

/// A perk that bears on one of `plants`.
pub fn perk_for(plants: &[&Kind], dice: &mut Dice) -> Option<&'static Perk> {
    let suits = |perk: &&Perk| {
        let needs = PERKS.iter().find(|(word, _)| *word == perk.word());
        needs.is_some_and(|(_, words)| plants.iter().any(|it| words.contains(&it.word())))
    };
    let perks: Vec<&Perk> = Roster::SECOND.perks().filter(suits).collect();
    (!perks.is_empty()).then(|| dice.one_of(&perks))
}

/// Where and when a puzzle's pieces may be.
#[derive(Clone, Debug)]
pub struct Field {
    pub rows: Vec<i8>,
    pub turns: u32,
    pub has_ground: bool,
}

impl Field {
    pub fn draw(has_ground: bool, dice: &mut Dice) -> Self {
        let height = dice.within(2..=3);
        let top = dice.within(0..=Position::ROWS as u32 - height);
        let rows = (top..top + height).map(|row| row as i8).collect();
        Self { rows, turns: dice.one_of(&[3, 3, 3, 4, 4, 5]), has_ground }
    }

    pub fn piece(&self, dice: &mut Dice) -> Piece {
        match dice.within(1..=10) {
            1..=2 => self.plant(dice),
            3..=4 if self.has_ground => Piece::Ground(dice.one_of(&GROUND), self.tile(1, 7, dice)),
            _ => self.zombie(dice),
        }
    }

    pub fn plant(&self, dice: &mut Dice) -> Piece {
        match dice.one_of(&PLANTS) {
            kind if FLEETING.contains(&kind.word()) => self.plant(dice),
            kind => standing(kind, self.tile(0, 6, dice), dice),
        }
    }

    pub fn zombie(&self, dice: &mut Dice) -> Piece {
        let kind = dice.one_of(&ZOMBIES);
        if dice.percent(60) {
            standing(kind, self.tile(3, 7, dice), dice)
        } else {
            Piece::Arrival(kind, dice.one_of(&self.rows), dice.within(1..=self.turns))
        }
    }

    /// The same piece elsewhere in its row, or at another time, or more or less worn.
    pub fn nudged(&self, piece: Piece, dice: &mut Dice) -> Piece {
        let beside = |at: Position, dice: &mut Dice| {
            Position::new((at.col + dice.one_of(&[-2, -1, 1, 2])).clamp(0, 7), at.row)
        };
        match piece {
            Piece::Standing(kind, at, _) if dice.percent(30) => standing(kind, at, dice),
            Piece::Standing(kind, at, left) => Piece::Standing(kind, beside(at, dice), left),
            Piece::Ground(kind, at) => Piece::Ground(kind, beside(at, dice)),
            Piece::Arrival(kind, row, _) => Piece::Arrival(kind, row, dice.within(1..=self.turns)),
            other => other,
        }
    }

    pub fn tile(&self, least_col: u32, most_col: u32, dice: &mut Dice) -> Position {
        Position::new(dice.within(least_col..=most_col) as i8, dice.one_of(&self.rows))
    }
}

/// Most are whole, since a player knows those figures by heart.
fn standing(kind: &'static Kind, at: Position, dice: &mut Dice) -> Piece {
    let whole = u32::from(kind.endurance());
    let endurance = if dice.percent(25) { dice.within(whole.div_ceil(3)..=whole) } else { whole };
    Piece::Standing(kind, at, endurance as u16)
}

//! A fixed way to play with no look-ahead, which beats the siege and must not beat the expedition.

use std::{cmp::Reverse, ops::RangeInclusive};

use pvz_core::{Choice, Decision, Game, GameStatus, Kind, Move, ObjectView, Position};

use super::{is_won, percent, script::leftmost};

const DRAFT: [&str; 5] = ["melon-pult", "torchwood", "chomper", "jalapeno", "spikeweed"];
const SUNFLOWERS: usize = 6;
/// The turns whose arrivals count as coming.
const SIGHT: u32 = 2;
/// What it arms a row with, best first, and the damage that it counts each for in a turn.
const WEAPONS: [(&str, u32); 9] = [
    ("repeater", 8),
    ("peashooter", 4),
    ("snow-pea", 5),
    ("threepeater", 4),
    ("melon-pult", 6),
    ("chomper", 4),
    ("spikeweed", 2),
    ("potato-mine", 2),
    ("cactus", 1),
];
const SHOOTERS: usize = 4;
/// A row is safe if its fire, for each tile that its zombies must cross, is this many times their endurance.
const MARGIN: u32 = 4;
/// A zombie this near the house calls for a bomb.
const LAST_COLUMNS: i8 = 2;
/// A row that is planted to its end keeps zombies waiting where no pea reaches them.
const LAST_PLANTED: i8 = 4;

/// The percentage of these games that it wins.
pub fn win_rate(starts: &[Game]) -> f64 {
    percent(starts.iter().filter(|start| is_won(&play((*start).clone()))).count(), starts.len())
}

pub fn play(mut game: Game) -> Game {
    while game.outcome().is_none() {
        let chosen = match game.outlook().decision {
            Some(decision) => answer(&decision),
            None => planting(&game).filter(|it| game.check(*it).is_ok()).unwrap_or(Move::Wait),
        };
        _ = game.play(chosen, &mut ());
    }
    game
}

/// The first of its list that is on offer, and otherwise the first answer that drops no packet.
fn answer(decision: &Decision) -> Move {
    let drafts = |word: &str| {
        let is_it = |it: &&Move| match it {
            Move::Order(_, Choice::Of(kind)) => kind.word() == word,
            Move::Order(_, Choice::Swap(kind, dropped)) => {
                kind.word() == word && !DRAFT.contains(&dropped.word()) && !is_staple(dropped)
            }
            _ => false,
        };
        decision.moves.iter().find(is_it)
    };
    let first = decision.moves.iter().find(|it| !matches!(it, Move::Order(_, Choice::Swap(..))));
    *DRAFT.into_iter().find_map(drafts).or(first).unwrap_or(&Move::Wait)
}

fn is_staple(kind: &Kind) -> bool {
    ["sunflower", "peashooter"].contains(&kind.word())
}

struct Row<'a> {
    index: i8,
    plants: Vec<ObjectView<'a>>,
    present: Vec<ObjectView<'a>>,
    due: Vec<&'static Kind>,
}

impl<'a> Row<'a> {
    fn of(game: &'a Game, index: i8) -> Self {
        let (present, plants) = game
            .objects()
            .filter(|it| it.position().row == index)
            .partition(|it| it.kind().prevents_victory());
        let arrivals = game.outlook().arrivals.into_iter();
        let due = arrivals.filter(|it| it.row == index && it.after < SIGHT).map(|it| it.kind);
        Self { index, plants, present, due: due.collect() }
    }

    fn count(&self, word: &str) -> u32 {
        self.plants.iter().filter(|it| it.kind().word() == word).count() as u32
    }

    fn faces(&self, word: &str) -> bool {
        self.present
            .iter()
            .map(|it| it.kind())
            .chain(self.due.iter().copied())
            .any(|it| it.word() == word)
    }

    fn shooters(&self) -> impl Iterator<Item = Position> {
        let shoots = |kind: &Kind| WEAPONS[..SHOOTERS].iter().any(|(word, _)| kind.word() == *word);
        self.plants.iter().filter(move |it| shoots(it.kind())).map(|it| it.position())
    }

    fn fire(&self) -> u32 {
        let plain: u32 = WEAPONS.iter().map(|(word, damage)| damage * self.count(word)).sum();
        plain + 4 * self.shooters().count() as u32 * self.count("torchwood").min(1)
    }

    fn endurance(&self) -> u32 {
        let present = self.present.iter().map(|it| it.endurance());
        present.chain(self.due.iter().map(|it| it.endurance())).map(u32::from).sum()
    }

    fn front(&self) -> Option<i8> {
        self.present.iter().map(|it| it.position().col).min()
    }

    fn is_about_to_fall(&self) -> bool {
        let present: u32 = self.present.iter().map(|it| u32::from(it.endurance())).sum();
        self.front().is_some_and(|col| {
            col < Position::LAWN_COLS && MARGIN * present > self.fire() * col as u32
        })
    }
}

fn planting(game: &Game) -> Option<Move> {
    let packets = game.outlook().packets;
    // It saves up for anything but a repeater.
    let ready = |word: &str| {
        packets
            .iter()
            .find(|it| {
                it.kind.word() == word
                    && it.recharge == 0
                    && (word != "repeater" || it.kind.cost() <= game.coins())
            })
            .map(|it| it.kind)
    };
    let rows: Vec<Row<'_>> = (0..Position::ROWS).map(|index| Row::of(game, index)).collect();
    let grown: u32 = rows.iter().map(|row| row.count("sunflower")).sum();
    let falling = rows.iter().filter(|row| row.is_about_to_fall()).min_by_key(|row| row.front());
    if let Some(sunflower) =
        ready("sunflower").filter(|_| falling.is_none() && (grown as usize) < SUNFLOWERS)
    {
        return leftmost(game, sunflower, |_| true);
    }
    let mut by_need: Vec<&Row<'_>> = rows.iter().collect();
    by_need.sort_by_key(|row| Reverse(100 * row.endurance() / (row.fire() + 2)));
    falling.into_iter().chain(by_need).find_map(|row| arming(game, row, &ready))
}

fn arming(
    game: &Game,
    row: &Row<'_>,
    ready: &dyn Fn(&str) -> Option<&'static Kind>,
) -> Option<Move> {
    let put = |word: &str, cols: RangeInclusive<i8>| {
        leftmost(game, ready(word)?, |at| at.row == row.index && cols.contains(&at.col))
    };
    let ahead = row.shooters().map(|it| it.col + 1).max().unwrap_or(0);
    let (shooters, is_lit) = (row.shooters().count(), row.count("torchwood") > 0);
    let has_door = row.faces("screen-door");
    let special = [
        ("jalapeno", row.front().is_some_and(|col| col <= LAST_COLUMNS), 0),
        ("melon-pult", row.faces("balloon") && row.count("melon-pult") == 0, 0),
        ("torchwood", !is_lit && (shooters >= 2 || shooters == 1 && has_door), ahead),
        ("chomper", !is_lit && has_door, ahead),
    ];
    let mut due = special.into_iter().filter(|(_, is_due, _)| *is_due);
    due.find_map(|(word, _, first)| put(word, first..=LAST_PLANTED + 1))
        .or_else(|| WEAPONS.iter().find_map(|(word, _)| put(word, 0..=LAST_PLANTED)))
}

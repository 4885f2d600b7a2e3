//! A puzzle on one line: `odds | purse | goal turns | packets | perk | pieces | answer`. A kind is
//! its symbol. `Z:3@5,1` stands at (5, 1) with 3 endurance, and `Z@t2,1` enters row 1 in turn 2.

use std::{fmt, str::FromStr};

use pvz_core::{Kind, Position};

use super::{Piece, Puzzle};
use crate::roster::Roster;

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let goal = if self.is_hold { "hold" } else { "win" };
        let packets = spaced(self.packets.iter().map(|kind| kind.look().symbol.to_owned()));
        let perk = self.perk.map_or("", |perk| perk.word());
        let pieces = spaced(self.pieces.iter().map(word));
        let answer = self.answer.iter().map(|(kind, row)| format!("{}@{row}", kind.look().symbol));
        write!(f, "{} | {} | {goal} {} | ", self.odds, self.coins, self.turns)?;
        write!(f, "{packets} | {perk} | {pieces} | {}", spaced(answer))
    }
}

fn spaced(words: impl Iterator<Item = String>) -> String {
    words.collect::<Vec<_>>().join(" ")
}

fn word(piece: &Piece) -> String {
    match *piece {
        Piece::Standing(kind, at, endurance) if endurance != kind.endurance() => {
            format!("{}:{endurance}@{},{}", kind.look().symbol, at.col, at.row)
        }
        Piece::Ground(kind, at) | Piece::Standing(kind, at, _) => {
            format!("{}@{},{}", kind.look().symbol, at.col, at.row)
        }
        Piece::Arrival(kind, row, turn) => format!("{}@t{turn},{row}", kind.look().symbol),
    }
}

impl FromStr for Puzzle {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let fields: Vec<&str> = line.split('|').map(str::trim).collect();
        let [odds, coins, goal, packets, perk, pieces, answer] = fields[..] else {
            return Err(format!("a puzzle has 7 fields, and not {}", fields.len()));
        };
        let (is_hold, turns) = one(goal, "goal", |goal| match goal.split_once(' ')? {
            (verb @ ("win" | "hold"), turns) => Some((verb == "hold", turns.parse().ok()?)),
            _ => None,
        })?;
        let find_perk = |word: &str| Roster::SECOND.perks().find(|it| it.word() == word);
        Ok(Self {
            odds: one(odds, "number", |it| it.parse().ok())?,
            coins: one(coins, "number", |it| it.parse().ok())?,
            turns,
            is_hold,
            packets: each(packets, "plant", |it| find(Roster::SECOND.plants(), it))?,
            perk: (!perk.is_empty()).then(|| one(perk, "perk", find_perk)).transpose()?,
            pieces: each(pieces, "piece", piece)?,
            answer: each(answer, "purchase", |it| {
                let (symbol, row) = it.split_once('@')?;
                Some((find(Roster::SECOND.plants(), symbol)?, on_lawn("0", row)?.row))
            })?,
        })
    }
}

fn one<T>(word: &str, noun: &str, read: impl Fn(&str) -> Option<T>) -> Result<T, String> {
    read(word).ok_or_else(|| format!("\"{word}\" is no {noun}"))
}

fn each<T>(words: &str, noun: &str, read: impl Fn(&str) -> Option<T>) -> Result<Vec<T>, String> {
    words.split_whitespace().map(|word| one(word, noun, &read)).collect()
}

fn find(mut among: impl Iterator<Item = &'static Kind>, symbol: &str) -> Option<&'static Kind> {
    among.find(|kind| kind.look().symbol == symbol)
}

fn on_lawn(col: &str, row: &str) -> Option<Position> {
    Some(Position::new(col.parse().ok()?, row.parse().ok()?)).filter(|at| at.is_on_lawn())
}

fn piece(word: &str) -> Option<Piece> {
    let (roster, (what, place)) = (Roster::SECOND, word.split_once('@')?);
    let (col, row) = place.split_once(',')?;
    if let Some(turn) = col.strip_prefix('t') {
        let kind = find(roster.zombies(), what)?;
        return Some(Piece::Arrival(kind, on_lawn("0", row)?.row, turn.parse().ok()?));
    }
    let at = on_lawn(col, row)?;
    if let Some(kind) = find(roster.ground(), what) {
        return Some(Piece::Ground(kind, at));
    }
    let (symbol, worn) = what.split_once(':').map_or((what, None), |(it, left)| (it, Some(left)));
    let kind = find(roster.plants().chain(roster.zombies()), symbol)?;
    Some(Piece::Standing(kind, at, worn.map_or(Some(kind.endurance()), |it| it.parse().ok())?))
}

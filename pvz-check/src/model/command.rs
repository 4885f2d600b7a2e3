//! What a line of input asks for.

use pvz_core::Position;

use super::{Edition, kind::Kind, state::LevelAndSeed};
use crate::transcript::Reason;

#[derive(Clone, Copy, Debug)]
pub(super) enum Command {
    Wait,
    Add {
        kind: Kind,
        at: Position,
        is_free: bool,
    },
    Catch(Position),
    Reset(Option<LevelAndSeed>),
    Exit,
    /// It prints some text, and changes nothing.
    Tell(TextKind),
    Refused(Reason),
}

/// What the text of a turn is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TextKind {
    Start,
    Help,
    Plants,
    Zombies,
    Other,
}

impl Command {
    pub fn parse(line: &str, edition: &Edition) -> Self {
        let line = line.to_lowercase();
        let mut words = line.split_whitespace();
        Self::read(words.next().unwrap_or("n"), &words.collect::<Vec<_>>(), edition)
            .unwrap_or_else(Self::Refused)
    }

    fn read(name: &str, rest: &[&str], edition: &Edition) -> Result<Self, Reason> {
        let add = |find: fn(&str, &Edition) -> Result<Kind, Reason>, cols, is_free| {
            let [kind, col, row] = exactly(rest)?;
            match (position(col, row, cols), find(kind, edition)) {
                (Err(Reason::OffBoard), Err(_)) => Err(Reason::BadKindAndPosition),
                (at, kind) => Ok(Self::Add { at: at?, kind: kind?, is_free }),
            }
        };
        let bare = |command| exactly(rest).map(|[]| command);
        match name {
            "a" | "add" => add(plant, Position::LAWN_COLS, false),
            "n" | "none" => bare(Self::Wait),
            "e" | "exit" => bare(Self::Exit),
            "h" | "help" => bare(Self::Tell(TextKind::Help)),
            "l" | "list" => bare(Self::Tell(TextKind::Plants)),
            "r" | "reset" if rest.is_empty() || edition.is_basic => bare(Self::Reset(None)),
            _ if edition.is_basic => Err(Reason::Unknown),
            "r" | "reset" if rest.len() == 1 => Err(Reason::HalfReset),
            "r" | "reset" => {
                let [level, seed] = exactly(rest)?;
                let level = level.parse().map_err(|_| Reason::BadLevel)?;
                Ok(Self::Reset(Some((level, seed.parse().map_err(|_| Reason::BadSeed)?))))
            }
            "cp" | "cheatplant" => add(plant, Position::LAWN_COLS, true),
            "az" | "addzombie" => add(zombie, edition.cols, true),
            "c" | "catch" => {
                let [col, row] = exactly(rest)?;
                position(col, row, Position::LAWN_COLS).map(Self::Catch)
            }
            "lz" | "listzombies" => bare(Self::Tell(TextKind::Zombies)),
            "o" | "record" if edition.records.is_some() => bare(Self::Tell(TextKind::Other)),
            _ => Err(Reason::Unknown),
        }
    }
}

fn plant(word: &str, edition: &Edition) -> Result<Kind, Reason> {
    let exists = |kind: &Kind| match kind {
        Kind::Sunflower | Kind::Peashooter => true,
        other => !other.is_zombie() && !edition.is_basic,
    };
    Kind::named(word).filter(exists).ok_or(Reason::NoSuchPlant)
}

fn zombie(word: &str, edition: &Edition) -> Result<Kind, Reason> {
    let number = word.parse::<usize>().ok().filter(|_| !edition.names_zombies);
    let kind = number.map_or(Kind::named(word), |number| Kind::ZOMBIES.get(number).copied());
    kind.filter(|kind| kind.is_zombie()).ok_or(Reason::NoSuchZombie)
}

fn exactly<'a, const N: usize>(words: &[&'a str]) -> Result<[&'a str; N], Reason> {
    words.try_into().map_err(|_| if words.len() < N { Reason::TooFew } else { Reason::TooMany })
}

fn position(col: &str, row: &str, cols: i8) -> Result<Position, Reason> {
    let (col, row): (i32, i32) = col.parse().ok().zip(row.parse().ok()).ok_or(Reason::NoNumber)?;
    let below = |value, end| i8::try_from(value).ok().filter(|it| (0..end).contains(it));
    let tile = below(col, cols).zip(below(row, Position::ROWS));
    tile.map(|(col, row)| Position::new(col, row)).ok_or(Reason::OffBoard)
}

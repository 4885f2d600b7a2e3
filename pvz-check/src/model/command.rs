use pvz_core::{Level, Position};

use super::{
    Slip,
    state::{Kind, State},
};
use crate::transcript::{Ending, Reply};

#[derive(Clone, Copy, Debug)]
pub(super) enum Command {
    Wait,
    Add {
        kind: Kind,
        at: Position,
        is_free: bool,
    },
    Catch(Position),
    Reset(Option<(Level, i64)>),
    Exit,
    /// It prints some text, and changes nothing.
    Tell,
    Refused(Reason),
}

/// Why a command is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Unknown,
    TooFew,
    TooMany,
    BadReset,
    NoNumber,
    OffBoard,
    NoSuchKind,
    Taken,
    TooPoor,
    SecondCatch,
    NoSun,
}

impl Reason {
    /// Whether no published transcript has this refusal.
    pub fn is_reading(self) -> bool {
        matches!(self, Self::TooMany | Self::OffBoard | Self::Taken | Self::TooPoor | Self::NoSun)
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::Unknown => "an unknown command",
            Self::TooFew => "too few parameters",
            Self::TooMany => "too many parameters",
            Self::BadReset => "a bad level or seed",
            Self::NoNumber => "a position that is no number",
            Self::OffBoard => "a position off the board",
            Self::NoSuchKind => "an unknown plant or zombie",
            Self::Taken => "a filled tile",
            Self::TooPoor => "too few suncoins",
            Self::SecondCatch => "a second catch in a cycle",
            Self::NoSun => "a catch with no sun",
        }
    }
}

impl Command {
    pub fn parse(line: &str) -> Self {
        let line = line.to_lowercase();
        let mut words = line.split_whitespace();
        Self::read(words.next().unwrap_or("n"), &words.collect::<Vec<_>>())
            .unwrap_or_else(Self::Refused)
    }

    fn read(name: &str, rest: &[&str]) -> Result<Self, Reason> {
        let add = |find: fn(&str) -> Option<Kind>, cols, is_free| {
            let [kind, col, row] = exactly(rest)?;
            let at = position(col, row, cols)?;
            Ok(Self::Add { kind: find(kind).ok_or(Reason::NoSuchKind)?, at, is_free })
        };
        let bare = |command| exactly(rest).map(|[]| command);
        match name {
            "a" | "add" => add(Kind::plant, Position::LAWN_COLS, false),
            "cp" | "cheatplant" => add(Kind::plant, Position::LAWN_COLS, true),
            "az" | "addzombie" => add(Kind::zombie, Position::BOARD_COLS, true),
            "c" | "catch" => {
                let [col, row] = exactly(rest)?;
                position(col, row, Position::LAWN_COLS).map(Self::Catch)
            }
            "r" | "reset" if rest.is_empty() => Ok(Self::Reset(None)),
            "r" | "reset" => {
                let [level, seed] = exactly(rest)?;
                let start = level.parse().ok().zip(seed.parse().ok());
                Ok(Self::Reset(Some(start.ok_or(Reason::BadReset)?)))
            }
            "n" | "none" => bare(Self::Wait),
            "e" | "exit" => bare(Self::Exit),
            "h" | "help" | "l" | "list" | "lz" | "listzombies" | "o" | "record" => bare(Self::Tell),
            _ => Err(Reason::Unknown),
        }
    }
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

impl State {
    pub fn obey(&mut self, command: Command) -> Reply {
        self.try_to(command).unwrap_or_else(|reason| Reply::Refusal(Some(reason)))
    }

    fn try_to(&mut self, command: Command) -> Result<Reply, Reason> {
        match command {
            Command::Wait => self.run_cycle(),
            Command::Add { kind, at, is_free } => {
                self.place(kind, at, if is_free { 0 } else { kind.cost() })?;
                self.run_cycle();
            }
            Command::Catch(at) => self.catch(at)?,
            Command::Reset(start) => {
                let (level, seed) = start.unwrap_or((self.level, self.seed));
                *self = Self::new(self.setting, self.slips, level, seed);
            }
            Command::Exit => {
                self.ending = Some(Ending::PlayerLeaves);
                return Ok(Reply::Other);
            }
            Command::Tell => return Ok(Reply::Other),
            Command::Refused(reason) => return Err(reason),
        }
        Ok(Reply::Board)
    }

    fn place(&mut self, kind: Kind, at: Position, cost: i32) -> Result<(), Reason> {
        if self.is_blocked(at) {
            return Err(Reason::Taken);
        } else if cost > self.coins {
            return Err(Reason::TooPoor);
        }
        self.coins -= cost;
        self.add(kind, at).is_added = true;
        self.remaining -= i32::from(kind.is_zombie() && self.has(Slip::AddedCountsAsArrival));
        Ok(())
    }

    fn catch(&mut self, at: Position) -> Result<(), Reason> {
        if !self.objects.iter().any(|it| it.kind == Kind::Sun && it.at == at) {
            return Err(Reason::NoSun);
        } else if std::mem::replace(&mut self.has_caught, true) {
            return Err(Reason::SecondCatch);
        }
        let most = if self.has(Slip::CatchTakesOne) { 1 } else { usize::MAX };
        let suns = self.objects.extract_if(.., |it| it.kind == Kind::Sun && it.at == at);
        let count = suns.take(most).count() as i32;
        self.caught += count;
        self.coins += 10 * count;
        Ok(())
    }
}

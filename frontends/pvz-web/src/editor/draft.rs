//! A scenario file as a value to change. Whether it can be played is for the rules to say.

use std::fmt;

use pvz_core::Position;
use serde::Deserialize;
use toml::{Table, Value};

const BARE: &str = ".";
const COLS: usize = Position::LAWN_COLS as usize;
const ROWS: usize = Position::ROWS as usize;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Draft {
    pub version: u32,
    pub name: String,
    pub about: String,
    pub coins: Option<u32>,
    pub sky: Option<u32>,
    pub mowers: Option<bool>,
    pub par: Option<u32>,
    pub turns: Option<u32>,
    pub packets: Vec<String>,
    pub lawn: Lawn,
    pub arrivals: Vec<Arrival>,
    /// The tables of kinds are carried along as they are.
    pub plants: Table,
    pub zombies: Table,
}

/// What is written for each tile that is not bare.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Lawn([[Option<String>; COLS]; ROWS]);

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Arrival {
    pub turn: u32,
    pub row: i8,
    pub zombie: String,
    #[serde(default = "one")]
    pub count: u32,
}

const fn one() -> u32 {
    1
}

impl Draft {
    pub fn arrivals_at(&self, turn: u32, row: i8) -> impl Iterator<Item = &Arrival> {
        self.arrivals.iter().filter(move |it| (it.turn, it.row) == (turn, row))
    }

    /// Adds a zombie after the others of its turn and row.
    pub fn add_arrival(&mut self, turn: u32, row: i8, zombie: &str) {
        match self.arrivals.iter_mut().rfind(|it| (it.turn, it.row) == (turn, row)) {
            Some(last) if last.zombie == zombie => last.count = last.count.saturating_add(1),
            _ => self.arrivals.push(Arrival { turn, row, zombie: zombie.to_owned(), count: 1 }),
        }
        self.arrivals.sort_by_key(|it| (it.turn, it.row));
    }

    /// Takes away the last zombie of a turn and row.
    pub fn remove_arrival(&mut self, turn: u32, row: i8) {
        if let Some(last) = self.arrivals.iter_mut().rfind(|it| (it.turn, it.row) == (turn, row)) {
            last.count = last.count.saturating_sub(1);
        }
        self.arrivals.retain(|it| it.count > 0);
    }
}

impl Lawn {
    pub fn get(&self, at: Position) -> Option<&str> {
        self.0[at.row as usize][at.col as usize].as_deref()
    }

    pub fn set(&mut self, at: Position, word: Option<&str>) {
        self.0[at.row as usize][at.col as usize] = word.map(str::to_owned);
    }
}

impl TryFrom<String> for Lawn {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let row = |line: &str| {
            let tiles = line.split_whitespace().map(|it| (it != BARE).then(|| it.to_owned()));
            tiles.collect::<Vec<_>>().try_into().ok()
        };
        let rows: Option<Vec<_>> =
            text.lines().filter(|it| !it.trim().is_empty()).map(row).collect();
        rows.and_then(|rows| rows.try_into().ok()).map(Self).ok_or("a lawn is 4 rows of 8")
    }
}

/// In columns, a row on each line.
impl fmt::Display for Lawn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |row: usize, col: usize| self.0[row][col].as_deref().unwrap_or(BARE);
        let width = |col: usize| (0..ROWS).map(|row| word(row, col).len()).max().unwrap_or(1);
        (0..ROWS).try_for_each(|row| {
            let tiles = (0..COLS).map(|col| format!("{:1$} ", word(row, col), width(col)));
            writeln!(f, "{}", tiles.collect::<String>().trim_end())
        })
    }
}

/// The file, laid out as a person would write it.
impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entries = [
            ("version", Some(Value::from(self.version))),
            ("name", (!self.name.is_empty()).then(|| Value::from(&*self.name))),
            ("about", (!self.about.is_empty()).then(|| Value::from(&*self.about))),
            ("coins", self.coins.map(Value::from)),
            ("sky", self.sky.map(Value::from)),
            ("mowers", self.mowers.map(Value::from)),
            ("par", self.par.map(Value::from)),
            ("turns", self.turns.map(Value::from)),
            ("packets", Some(Value::from(self.packets.clone()))),
            ("lawn", (self.lawn != Lawn::default()).then(|| Value::from(self.lawn.to_string()))),
        ];
        for (key, value) in entries.into_iter().filter_map(|(key, value)| Some((key, value?))) {
            writeln!(f, "{key} = {value}")?;
        }
        writeln!(f, "arrivals = [")?;
        for Arrival { turn, row, zombie, count } in &self.arrivals {
            let count = if *count == 1 { String::new() } else { format!(", count = {count}") };
            let zombie = Value::from(&**zombie);
            writeln!(f, "  {{ turn = {turn}, row = {row}, zombie = {zombie}{count} }},")?;
        }
        writeln!(f, "]")?;
        let tables = [("plants", &self.plants), ("zombies", &self.zombies)];
        tables.into_iter().filter(|(_, kinds)| !kinds.is_empty()).try_for_each(|(key, kinds)| {
            write!(f, "\n{}", Table::from_iter([(key.to_owned(), Value::from(kinds.clone()))]))
        })
    }
}

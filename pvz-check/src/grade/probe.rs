use std::iter;

use pvz_commands::count;
use pvz_core::Level;

use super::{Shown, Topic};
use crate::{Case, RecordAccess, model::Edition, transcript::Side};

/// Its first 80 draws are all too high for an arrival, so no zombie comes in whatever order a
/// program makes them.
const QUIET_SEED: i64 = 23_811_053;
/// Its first three draws are low and the next hundred are high. In any order of draws, one common
/// zombie comes in the first cycle, in row 0.
pub(super) const LONE_SEED: i64 = 2_153_364;

/// Stands for a catch on a tile where the program itself has shown a sun.
const CATCH_OWN_SUN: &str = "c *";
const ZOMBIE_NAMES: [&str; 4] = ["z", "bz", "sz", "ez"];

/// A short input that brings about one situation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Probe {
    level: Level,
    seed: i64,
    /// Parted by semicolons. `wait 3` is three empty lines.
    commands: &'static str,
    /// None if the file is missing.
    record: Option<&'static str>,
}

impl Probe {
    pub(super) const fn new(level: Level, seed: i64, commands: &'static str) -> Self {
        Self { level, seed, commands, record: Some("EASY:10\nHARD:70\nINSANE:0\n") }
    }

    /// No zombie arrives.
    pub(super) const fn quiet(commands: &'static str) -> Self {
        Self::new(Level::Easy, QUIET_SEED, commands)
    }

    /// One zombie arrives at once, in row 0. It needs no cheat.
    pub(super) const fn lone(commands: &'static str) -> Self {
        Self::new(Level::Easy, LONE_SEED, commands)
    }

    pub(super) const fn with_record(self, record: Option<&'static str>) -> Self {
        Self { record, ..self }
    }

    /// Has a program `play` it, and returns the case as it was typed with what was shown.
    pub fn play<E>(
        &self,
        edition: &Edition,
        play: impl Fn(&Case) -> Result<Shown, E>,
    ) -> Result<(Case, Shown), E> {
        let mut lines = Vec::<String>::new();
        for command in self.commands.split(';').map(str::trim) {
            if let Some(cycles) = command.strip_prefix("wait ").and_then(|it| it.parse().ok()) {
                lines.extend(iter::repeat_n(String::new(), cycles));
            } else if command == CATCH_OWN_SUN {
                let so_far = play(&self.case(edition, &lines))?;
                let sun = so_far.at(lines.len(), |it| it.board.on(Side::Sun).next().copied());
                let (col, row) = sun.flatten().map_or((0, 0), |sun| (sun.col, sun.row));
                lines.push(format!("c {col} {row}"));
            } else {
                lines.push(in_edition(command, edition));
            }
        }
        let case = self.case(edition, &lines);
        play(&case).map(|shown| (case, shown))
    }

    fn case(&self, edition: &Edition, lines: &[String]) -> Case {
        let start = Case {
            record: edition.records.and(self.record).map(Into::into),
            record_access: self.record.map_or(RecordAccess::Missing, |_| RecordAccess::Full),
            ..Case::new("probe", self.level, self.seed, "")
        };
        start.with_commands(&lines.iter().map(String::as_str).collect::<Vec<_>>())
    }

    /// How a student tries a case that a probe has made, in one line.
    pub fn words(case: &Case, topic: Topic) -> String {
        let input = String::from_utf8_lossy(&case.input);
        let lines: Vec<&str> = input.lines().collect();
        let runs = lines.chunk_by(|one, next| one.is_empty() && next.is_empty());
        let typed: Vec<String> = runs
            .map(|run| match run {
                [line] if !line.is_empty() => (*line).to_owned(),
                _ => format!("({})", count(run.len(), "empty line")),
            })
            .collect();
        let record = match case.record.as_deref().map(String::from_utf8_lossy) {
            _ if topic != Topic::Records => String::new(),
            Some(record) => format!(", with {:?} in record.txt", record.trim()),
            None => ", with no record.txt".to_owned(),
        };
        format!("{} {}{record}: {}", case.level, case.seed, typed.join("; "))
    }
}

/// Some editions know a zombie by its number.
fn in_edition(command: &str, edition: &Edition) -> String {
    match command.split(' ').collect::<Vec<_>>()[..] {
        [name @ ("az" | "addZombie"), kind, col, row] if !edition.names_zombies => {
            let number = ZOMBIE_NAMES.iter().position(|it| *it == kind);
            format!("{name} {} {col} {row}", number.unwrap_or(ZOMBIE_NAMES.len()))
        }
        _ => command.to_owned(),
    }
}

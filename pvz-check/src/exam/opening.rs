//! Telling from a program's first lines which assignment it is for, whatever its slips.

use pvz_commands::RuleSet;
use pvz_core::{Level, Position};
use similar::TextDiff;

use super::{Runner, Transcriber};
use crate::{Case, Error, Program, text::as_utf8, transcript::Board};

const MAX_COMPARED_LINES: usize = 200;
/// What it is worth, in percent, to have the right number of counts above the board. That tells
/// even where their labels are wrong.
const WORTH_OF_THE_COUNTS: u32 = 10;
/// A likeness that leaves room for a line or two.
const CLOSE: u32 = 90;

/// What a program prints as it starts, and for `help` and `record`.
#[derive(Debug)]
pub(crate) struct Opening {
    /// Without spaces, letter case, and whatever a wrong encoding can spoil.
    lines: Vec<String>,
    /// None if it shows no board.
    counters: Option<usize>,
}

impl Opening {
    pub fn case() -> Case {
        let record = Some("EASY:10\nHARD:0\nINSANE:0\n".into());
        Case { record, ..Case::new("opening", Level::Easy, 1, "help\no\nexit\n") }
    }

    pub fn of(program: &Program) -> Result<Self, Error> {
        Runner::new(program).run(&Self::case()).map(|run| Self::read(&run.stdout))
    }

    pub fn read(output: &[u8]) -> Self {
        let text = String::from_utf8_lossy(&as_utf8(output)).into_owned();
        let letters = |line: &str| {
            line.chars()
                .filter(|it| it.is_ascii_graphic() && *it != '?')
                .collect::<String>()
                .to_lowercase()
        };
        let lines = text.lines().map(letters).filter(|line| !line.is_empty());
        let board = Board::read(&text, Position::LAWN_COLS);
        Self {
            lines: lines.take(MAX_COMPARED_LINES).collect(),
            counters: board.map(|board| board.counters.iter().flatten().count()),
        }
    }

    /// In percent.
    pub fn likeness(&self, other: &Self) -> u32 {
        let [own, others] =
            [self, other].map(|it| it.lines.iter().map(String::as_str).collect::<Vec<_>>());
        let lines =
            TextDiff::from_slices(&own, &others).ratio() * (100 - WORTH_OF_THE_COUNTS) as f32;
        let has_counts = self.counters.is_some() && self.counters == other.counters;
        lines as u32 + WORTH_OF_THE_COUNTS * u32::from(has_counts)
    }
}

/// The opening of each rule set.
#[derive(Debug)]
pub(crate) struct Openings(Vec<(RuleSet, Opening)>);

impl Openings {
    pub fn new(rule_sets: &[RuleSet], transcribe: Transcriber) -> Self {
        let opening = |it: &RuleSet| (it.clone(), Opening::read(&transcribe(it, &Opening::case())));
        Self(rule_sets.iter().map(opening).collect())
    }

    /// The rule set that a program with a board is most like, and of equals the last. One that is
    /// none of the course's must match closely, since few students are set those.
    pub fn likeliest(&self, found: &Opening) -> Option<&RuleSet> {
        let is_possible = |(rule_set, own): &&(RuleSet, Opening)| {
            found.counters.is_some()
                && (rule_set.dialect().is_course_edition || own.likeness(found) >= CLOSE)
        };
        let possible = self.0.iter().filter(is_possible);
        possible.max_by_key(|(_, own)| own.likeness(found)).map(|(rule_set, _)| rule_set)
    }

    /// The later of the course's assignments come later.
    pub fn rank(&self, rule_set: &RuleSet) -> (bool, usize) {
        let own = self.0.iter().find(|(known, _)| known.name() == rule_set.name());
        let counters = own.and_then(|(_, opening)| opening.counters).unwrap_or(0);
        (rule_set.dialect().is_course_edition, counters)
    }

    /// The latest assignment of the course.
    pub fn latest(&self) -> Option<&RuleSet> {
        self.0.iter().map(|(rule_set, _)| rule_set).max_by_key(|it| self.rank(it))
    }
}

use std::fmt;

use pvz_core::Position;
use similar::TextDiff;

use crate::{
    text::{ENCODING_ADVICE, is_misencoded, shown},
    transcript::{Board, ECHO},
};

const PROMPT: &str = "Command >";
const CYCLE: &str = "Number of cycles: ";
const MAX_LINES_SHOWN: usize = 40;

/// Where two transcripts first differ. It displays the command, the cycle, the cells and a diff.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mismatch {
    line: usize,
    command: Option<(usize, String)>,
    cycle: u32,
    /// Whether the program printed the wrong line, and then went on to another prompt.
    is_outlived: bool,
    is_encoding: bool,
    expected: Vec<String>,
    actual: Vec<String>,
}

impl Mismatch {
    /// Compares two transcripts exactly.
    ///
    /// ```
    /// let expected = "Command > \n[DEBUG] Executing: n\n\nNumber of cycles: 1\nSun coins: 50\n";
    /// let mismatch = pvz_check::Mismatch::find(expected, &expected.replace("50", "40")).unwrap();
    /// assert_eq!(mismatch.place(), "line 5, after command 1 (\"n\"), in cycle 1");
    /// ```
    pub fn find(expected: &str, actual: &str) -> Option<Self> {
        let [expected, actual] =
            [expected, actual].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
        let first = (0..expected.len().max(actual.len()))
            .find(|at| expected.get(*at) != actual.get(*at))?;

        let echoes =
            expected.iter().enumerate().take(first + 1).filter(|(_, line)| line.starts_with(ECHO));
        let last_echo = echoes.enumerate().last();
        let start = last_echo.map_or(0, |(_, (index, _))| index);
        let end = |lines: &[&str]| {
            let next_prompt =
                lines.iter().skip(first + 1).position(|line| line.starts_with(PROMPT));
            next_prompt.map_or(lines.len(), |offset| first + 1 + offset)
        };
        let excerpt = |lines: &[&str]| {
            let from = start.max(first.saturating_sub(MAX_LINES_SHOWN / 2));
            lines[..end(lines)]
                .iter()
                .skip(from)
                .take(MAX_LINES_SHOWN)
                .map(|line| shown(line))
                .collect()
        };
        let mut cycles =
            expected[..end(&expected)].iter().filter_map(|line| line.strip_prefix(CYCLE));
        Some(Self {
            line: first + 1,
            command: last_echo.map(|(before, (_, line))| {
                (before + 1, shown(line[ECHO.len()..].trim_start_matches(' ')))
            }),
            cycle: cycles.next_back().and_then(|number| number.trim().parse().ok()).unwrap_or(0),
            is_outlived: end(&actual) < actual.len(),
            is_encoding: expected
                .get(first)
                .zip(actual.get(first))
                .is_some_and(|(one, other)| is_misencoded(one, other)),
            expected: excerpt(&expected),
            actual: excerpt(&actual),
        })
    }

    /// The line, the command and the cycle.
    pub fn place(&self) -> String {
        match &self.command {
            Some((number, typed)) => {
                format!(
                    "line {}, after command {number} (\"{typed}\"), in cycle {}",
                    self.line, self.cycle
                )
            }
            None => format!("line {}, before any command, in cycle {}", self.line, self.cycle),
        }
    }

    pub(crate) fn is_outlived(&self) -> bool {
        self.is_outlived
    }

    pub(crate) fn commands_before(&self) -> usize {
        self.command.as_ref().map_or(0, |(number, _)| *number)
    }

    fn cells(&self) -> impl Iterator<Item = String> {
        let found: Vec<_> = cells(&self.actual).collect();
        cells(&self.expected).filter_map(move |(tile, wanted)| {
            let (_, other) = found.iter().find(|(at, other)| *at == tile && *other != wanted)?;
            Some(format!("Cell ({}, {}): expected \"{wanted}\", found \"{other}\"", tile.0, tile.1))
        })
    }
}

/// The cells of the board among `lines`, by column and row.
fn cells(lines: &[String]) -> impl Iterator<Item = ((usize, i8), &str)> {
    let rows = lines.iter().filter_map(|line| Board::row(line)).zip(0..Position::ROWS);
    rows.flat_map(|((number, cells), row)| {
        let row = number.unwrap_or(row);
        cells.split('|').enumerate().map(move |(col, cell)| ((col, row), cell.trim()))
    })
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.place())?;
        self.cells().try_for_each(|cell| writeln!(f, "{cell}"))?;
        let trimmed =
            |lines: &[String]| lines.iter().map(|it| it.trim_end().to_owned()).collect::<Vec<_>>();
        if trimmed(&self.expected) == trimmed(&self.actual) {
            writeln!(f, "They differ only in space at the end of a line.")?;
        }
        if self.is_encoding {
            writeln!(f, "{ENCODING_ADVICE}")?;
        }
        let [expected, actual] =
            [&self.expected, &self.actual].map(|lines| lines.join("\n") + "\n");
        let diff = TextDiff::from_lines(&expected, &actual);
        write!(f, "{}", diff.unified_diff().context_radius(2).header("expected", "found"))
    }
}

use std::fmt;

use pvz_commands::count;
use serde::{Deserialize, Serialize};

use crate::{
    Case,
    grade::{Grade, Topic},
    inspection::Inspection,
    text::shown,
    transcript::{Board, COUNTERS},
};

const MAX_CASES_NAMED: usize = 4;

/// How a program did in an exam.
#[derive(Clone, Debug, Default)]
pub(crate) struct Report {
    /// None if the exam has no rubric.
    pub grade: Option<Grade>,
    /// The rule set that it prints like, if that is not the exam's.
    pub other_rules: Option<&'static str>,
    /// How many cases it passed.
    pub passed: usize,
    /// How many of those are transcripts, and not generated games.
    pub transcripts_passed: usize,
    /// How many cases it failed.
    pub failed: usize,
    /// How many of those failed on this project's interpretations alone.
    pub failed_on_interpretations: usize,
    /// How many have the right boards, figures and ending, whatever their wording and layout.
    pub play_passed: usize,
    /// What is wrong: first what spoils most cases, and then in the order in which it showed.
    pub findings: Vec<Finding>,
    /// What was left out of the submission, and which of several programs in it was taken.
    pub notes: Vec<String>,
    /// What a person should look at in its sources.
    pub inspection: Inspection,
}

/// One thing that is wrong with a program. It displays as a report.
#[derive(Clone, Debug)]
pub(crate) struct Finding {
    /// What it is.
    pub cause: Cause,
    /// The names of the cases in which it shows.
    pub cases: Vec<String>,
    /// The shortest case that was found to show it, unless the program never ran.
    pub example: Option<Case>,
    /// The number of the example's command at which it shows, or 0 for before the first.
    pub command: usize,
    /// What can be seen there.
    pub evidence: Evidence,
}

/// A reason to fail a case.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Cause {
    /// A short name, such as `dead-block`.
    pub id: String,
    /// What the program does wrong.
    pub sentence: String,
    /// Whether the course leaves the point open, so that it may be no fault.
    pub is_interpretation: bool,
    /// Which score it lowers.
    pub topic: Topic,
}

/// What shows a [`Cause`], as text.
#[derive(Clone, Debug, Default)]
pub(crate) struct Evidence {
    /// The board before the command.
    pub before: Option<String>,
    /// The board that should follow from that one.
    pub expected: Option<String>,
    /// The board that did.
    pub found: Option<String>,
    /// The cells or lines that differ, or the program's last words.
    pub details: Vec<String>,
}

impl Report {
    /// The causes of its findings, each id once.
    pub fn causes(&self) -> Vec<&Cause> {
        let mut causes = Vec::<&Cause>::new();
        for cause in self.findings.iter().map(|finding| &finding.cause) {
            if causes.iter().all(|known| known.id != cause.id) {
                causes.push(cause);
            }
        }
        causes
    }
}

impl Cause {
    /// The id for a program that ran out of time, which may be the fault of a busy machine.
    pub const HANG: &str = "hang";

    /// A cause that is about the commands, for want of a better topic.
    pub(crate) fn new(id: impl Into<String>, sentence: impl Into<String>) -> Self {
        let (id, sentence) = (id.into(), sentence.into());
        Self { id, sentence, is_interpretation: false, topic: Topic::Commands }
    }

    pub(crate) fn about(self, topic: Topic) -> Self {
        Self { topic, ..self }
    }

    /// One of the counts above the board is at `fault`.
    pub(crate) fn of_count(counter: usize, fault: &str) -> Self {
        let (label, id) = COUNTERS[counter];
        Self::new(format!("count-{id}"), format!("\"{label}\" {fault}.")).about(match counter {
            Board::CYCLES => Topic::Commands,
            Board::REMAINING => Topic::Zombies,
            Board::SCORE => Topic::Records,
            _ => Topic::Suns,
        })
    }
}

impl Finding {
    pub(crate) fn without_example(cause: Cause, cases: Vec<String>, details: Vec<String>) -> Self {
        let evidence = Evidence { details, ..Evidence::default() };
        Self { cause, cases, example: None, command: 0, evidence }
    }

    fn write_input(&self, case: &Case, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n  Shortest input, for {} {}", case.level, case.seed)?;
        if let Some(record) = case.record.as_ref().filter(|record| !record.is_empty()) {
            write!(f, ", with \"{}\" in record.txt", line(String::from_utf8_lossy(record).trim()))?;
        }
        writeln!(f, ":")?;
        let input = String::from_utf8_lossy(&case.input);
        let numbered: Vec<(&str, usize)> = input.lines().zip(1..).take(self.command + 1).collect();
        for run in numbered.chunk_by(|one, next| one.0.is_empty() && next.0.is_empty()) {
            match run {
                [("", number)] => writeln!(f, "  {number:>4}  (empty line)")?,
                [(typed, number)] => writeln!(f, "  {number:>4}  {}", line(typed))?,
                _ => writeln!(f, "  {:>4}  ({} empty lines)", run[0].1, run.len())?,
            }
        }
        Ok(())
    }
}

fn line(text: &str) -> String {
    shown(&format!("{text}\n"))
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cause, cases, command, evidence, .. } = self;
        let named: Vec<String> = cases.iter().take(MAX_CASES_NAMED).map(|it| line(it)).collect();
        let more = if cases.len() > named.len() { ", ..." } else { "" };
        writeln!(
            f,
            "{}, in {} ({}{more})",
            cause.id,
            count(cases.len(), "case"),
            named.join(", ")
        )?;
        writeln!(f, "  {}", cause.sentence)?;
        if cause.is_interpretation {
            writeln!(
                f,
                "  That is this project's interpretation: no published transcript confirms it."
            )?;
        }
        self.example.iter().try_for_each(|case| self.write_input(case, f))?;
        let boards = [
            (format!("Before command {command}"), &evidence.before),
            ("Expected".to_owned(), &evidence.expected),
            ("Found".to_owned(), &evidence.found),
        ];
        for (title, board) in boards {
            let Some(board) = board else { continue };
            writeln!(f, "\n  {title}:")?;
            board.lines().try_for_each(|line| writeln!(f, "    {line}"))?;
        }
        if !evidence.details.is_empty() {
            writeln!(f)?;
        }
        evidence.details.iter().try_for_each(|line| writeln!(f, "  {line}"))
    }
}

//! Faults in how a program prints a turn that it played rightly.

use std::borrow::Cow;

use similar::TextDiff;

use super::{Expectation, Symptom, description::wrongly_refused, symptom::TextFault};
use crate::{
    Cause,
    model::{Confirmed, TextKind},
    text::{is_misencoded, shown},
    transcript::{Board, COUNTERS, Ending, Reply, Sight, is_prompt},
};

const MAX_LINES: usize = 200;
const MAX_LINES_SHOWN: usize = 16;

/// What a line of output belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Part {
    Prompt,
    Status,
    Grid,
    Ending,
    Record,
    Message,
    Gap,
}

impl Part {
    const WITH_WORDS: [Self; 6] =
        [Self::Prompt, Self::Message, Self::Status, Self::Grid, Self::Ending, Self::Record];

    /// Its lines in a turn, without their trailing space or the figures of the game.
    pub fn words_in(self, turn: &str) -> Vec<String> {
        let lines = turn.lines().take(MAX_LINES).filter(|line| Self::of(line) == self);
        lines.map(|line| masked(line).trim_end().to_owned()).collect()
    }

    fn of(line: &str) -> Self {
        let text = line.trim().to_lowercase();
        // Invalid bytes are written as `\xc4`, which is no word.
        let has_words = text
            .replace("\\x", " ")
            .split(|it: char| !it.is_ascii_alphabetic())
            .any(|it| it.len() > 2);
        if text.is_empty() {
            Self::Gap
        } else if is_prompt(line) || text.starts_with("[debug") {
            Self::Prompt
        } else if Board::row(line).is_some() || (!has_words && text.len() > 40) {
            Self::Grid
        } else if text.starts_with("game over") || Ending::read(line).is_some() {
            Self::Ending
        } else if text.contains("record") && !text.contains("[o]") {
            Self::Record
        } else if Board::figure(line).is_some() && !text.contains("seed") {
            Self::Status
        } else {
            Self::Message
        }
    }
}

/// A turn that a program played rightly, and printed otherwise.
pub(super) struct Turn<'a> {
    pub wanted: &'a Expectation,
    pub number: usize,
    /// The expected text, and the program's.
    pub texts: [&'a str; 2],
    pub found: &'a Sight,
}

impl<'a> Turn<'a> {
    /// Each cause that it shows, with the lines that differ.
    pub fn symptoms(&self) -> Vec<Symptom> {
        let [expected, found] = self.lines(|_| true);
        let as_a_whole = |cause: Cause| vec![self.symptom(cause, &expected, &found)];
        let Some(wanted) = self.wanted.sights.get(self.number) else {
            return as_a_whole(TextFault::ExtraOutput.into());
        };
        let has_board = |lines: &[&str]| lines.iter().any(|line| Board::row(line).is_some());
        if self.wanted.refusal(self.number).is_some_and(|it| it != Confirmed::ItsWords) {
            return self.open_refusal();
        } else if !has_board(&expected) && has_board(&found) {
            return as_a_whole(TextFault::NeedlessBoard.into());
        } else if !matches!(wanted.reply, Reply::Refusal(_))
            && matches!(self.found.reply, Reply::Refusal(_))
        {
            let symptom = self.symptom(wrongly_refused(), &expected, &found);
            return vec![Symptom { is_of_play: wanted.ending.is_none(), ..symptom }];
        }
        // A wrong number is a fault of play, and a wrong score makes for another record.
        let has_other_score = wanted.board.disputes(&self.found.board, Board::SCORE);
        let parts =
            Part::WITH_WORDS.into_iter().filter(|it| *it != Part::Record || !has_other_score);
        let mut symptoms: Vec<Symptom> = parts.flat_map(|part| self.in_part(part)).collect();
        let gaps = |lines: &[&str]| lines.iter().map(|it| it.trim().is_empty()).collect::<Vec<_>>();
        let [words, found_words] = self.lines(|part| part != Part::Gap);
        if words.len() == found_words.len() && gaps(&expected) != gaps(&found) {
            symptoms.extend(as_a_whole(TextFault::EmptyLines.into()));
        } else if symptoms.is_empty() && !has_other_score && !is_same(&expected, &found) {
            symptoms.extend(as_a_whole(TextFault::Output.into()));
        }
        symptoms
    }

    /// Any answer will do that leaves the game as it was. The prompt is judged as ever.
    fn open_refusal(&self) -> Vec<Symptom> {
        let [expected, found] = self.lines(|part| part != Part::Prompt);
        let answer = (expected != found).then(|| self.symptom(self.refusal(), &expected, &found));
        self.in_part(Part::Prompt).into_iter().chain(answer).collect()
    }

    /// Lines can differ in their encoding, their trailing space and their words, all at once.
    fn in_part(&self, part: Part) -> Vec<Symptom> {
        let [expected, found] = self.lines(|it| it == part);
        let worded = || self.about(part, expected.is_empty());
        if expected.len() != found.len() {
            return vec![self.symptom(worded(), &expected, &found)];
        }
        let differing =
            expected.iter().zip(&found).filter(|(one, other)| masked(one) != masked(other));
        let classify = |(one, other): (&&str, &&str)| {
            let cause = if masked(one).trim_end() == masked(other).trim_end() {
                TextFault::TrailingSpace.into()
            } else if is_misencoded(one, other) {
                TextFault::Encoding.into()
            } else {
                worded()
            };
            self.symptom(cause, &[one], &[other])
        };
        differing.map(classify).collect()
    }

    fn about(&self, part: Part, is_extra: bool) -> Cause {
        let is_refusal = matches!(self.wanted.sights[self.number].reply, Reply::Refusal(_));
        let [ending, found_ending] = self.lines(|it| it == Part::Ending);
        let fault = match (part, self.wanted.model_case.text_kind(self.number)) {
            (Part::Prompt, _) => TextFault::Prompt,
            (Part::Grid, _) => TextFault::BoardLayout,
            (Part::Ending, _) => TextFault::Ending,
            (Part::Record, _) => {
                self.wanted.record_interpretation(self.number).unwrap_or(TextFault::Record)
            }
            _ if is_refusal => return self.refusal(),
            (Part::Status, _) => TextFault::StatusLines,
            _ if is_extra && found_ending.len() < ending.len() => TextFault::Ending,
            _ if is_extra => TextFault::ExtraOutput,
            (_, TextKind::Start) => TextFault::Banner,
            (_, TextKind::Help) => TextFault::Help,
            (_, TextKind::Plants) => TextFault::List,
            (_, TextKind::Zombies) => TextFault::ListZombies,
            (_, TextKind::Other) => TextFault::Message,
        };
        fault.into()
    }

    fn refusal(&self) -> Cause {
        let Reply::Refusal(Some(reason)) = self.wanted.sights[self.number].reply else {
            return TextFault::Refusal.into();
        };
        Cause {
            sentence: format!("The message for {} is wrong.", reason.words()),
            is_interpretation: self.wanted.refusal(self.number) != Some(Confirmed::ItsWords),
            ..TextFault::Refusal.into()
        }
    }

    fn lines(&self, is_wanted: impl Fn(Part) -> bool) -> [Vec<&'a str>; 2] {
        self.texts.map(|text| {
            let lines = text.split_inclusive('\n').take(MAX_LINES);
            lines.filter(|line| is_wanted(Part::of(line))).collect()
        })
    }

    fn symptom(&self, cause: Cause, expected: &[&str], found: &[&str]) -> Symptom {
        Symptom::of_text(cause, self.number, diff(expected, found))
    }
}

fn is_same(one: &[&str], other: &[&str]) -> bool {
    one.iter().map(|line| masked(line)).eq(other.iter().map(|line| masked(line)))
}

/// A line without the figure that it gives of the game.
fn masked(line: &str) -> Cow<'_, str> {
    let is_counter = |(label, _): &(&str, i32)| COUNTERS.iter().any(|it| it.0 == *label);
    match Board::figure(line).filter(is_counter) {
        Some((_, value)) => line.replacen(&value.to_string(), "#", 1).into(),
        None => line.into(),
    }
}

/// The lines that differ, with one around each: `-` for expected, and `+` for found.
fn diff(expected: &[&str], found: &[&str]) -> Vec<String> {
    let diff = TextDiff::from_slices(expected, found);
    let changes = diff.grouped_ops(1).into_iter().flatten().flat_map(|op| diff.iter_changes(&op));
    let lines = changes.map(|change| {
        let line = shown(change.value());
        let words = line.trim_end_matches(' ');
        format!("{} {words}{}", change.tag(), "·".repeat(line.len() - words.len()))
    });
    let legend = "- is expected, and + is found:".to_owned();
    [legend].into_iter().chain(lines.take(MAX_LINES_SHOWN)).collect()
}

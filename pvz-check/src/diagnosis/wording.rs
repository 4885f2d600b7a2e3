//! Faults in how a program prints a turn that it played rightly.

use std::borrow::Cow;

use similar::TextDiff;

use crate::{
    Cause,
    text::{ENCODING_ADVICE, is_misencoded, shown},
    transcript::{Board, Ending, REFUSAL, Reply, Sight, is_prompt},
};

const MAX_LINES: usize = 200;
const MAX_LINES_SHOWN: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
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

    fn of(line: &str) -> Self {
        let text = line.trim().to_lowercase();
        // Invalid bytes are written as `\xc4`, which is no word.
        let has_words = text
            .replace("\\x", " ")
            .split(|it: char| !it.is_ascii_alphabetic())
            .any(|it| it.len() > 2);
        let ends_in_number =
            text.rsplit_once(':').is_some_and(|(_, it)| it.trim().parse::<i64>().is_ok());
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
        } else if ends_in_number && !text.contains("seed") {
            Self::Status
        } else {
            Self::Message
        }
    }
}

/// One side's text for a turn, and what it shows.
#[derive(Clone, Copy)]
pub(super) struct Turn<'a> {
    pub text: &'a str,
    pub sight: &'a Sight,
}

impl<'a> Turn<'a> {
    fn lines(self) -> impl Iterator<Item = &'a str> {
        self.text.split_inclusive('\n').take(MAX_LINES)
    }

    fn part(self, part: Part) -> Vec<&'a str> {
        self.lines().filter(|line| Part::of(line) == part).collect()
    }
}

/// Each cause that a turn shows, with the lines that differ.
pub(super) fn faults(expected: Turn<'_>, found: Turn<'_>) -> Vec<(Cause, Vec<String>)> {
    let whole = |turn: Turn<'_>| turn.lines().map(str::to_owned).collect::<Vec<_>>();
    let [wanted_text, found_text] = [expected, found].map(whole);
    if !expected.text.lines().any(|it| Board::row(it).is_some())
        && Board::read(found.text).is_some()
    {
        let sentence = "It draws the board after a command that should not draw it.";
        return vec![(Cause::new("needless-board", sentence), diff(&wanted_text, &found_text))];
    }
    if matches!(
        (expected.sight.reply, found.sight.reply),
        (Reply::Board | Reply::Other, Reply::Refusal(_))
    ) {
        return vec![(super::play::wrongly_refused(), diff(&wanted_text, &found_text))];
    }
    // A wrong number is a fault of play, and a wrong score makes for another record.
    let has_other_score = expected.sight.board.disputes(&found.sight.board, Board::SCORE);
    let is_same =
        |one: &[&str], other: &[&str]| one.iter().map(masked).eq(other.iter().map(masked));
    let mut faults = Vec::new();
    for part in Part::WITH_WORDS.into_iter().filter(|it| *it != Part::Record || !has_other_score) {
        let (wanted, other) = (expected.part(part), found.part(part));
        if !is_same(&wanted, &other) {
            faults.extend(causes(part, &wanted, &other, expected.sight));
        }
    }
    let gaps =
        |turn: Turn<'_>| turn.lines().map(|it| Part::of(it) == Part::Gap).collect::<Vec<_>>();
    let words = |turn: Turn<'_>| turn.lines().count() - turn.part(Part::Gap).len();
    if words(expected) == words(found) && gaps(expected) != gaps(found) {
        let cause = Cause::new("empty-lines", "An empty line is missing or extra.");
        faults.push((cause, diff(&wanted_text, &found_text)));
    }
    faults
}

fn masked<'a>(line: &&'a str) -> Cow<'a, str> {
    match Board::counter(line) {
        Some((_, value)) => line.replacen(&value.to_string(), "#", 1).into(),
        None => (*line).into(),
    }
}

/// Lines can differ in their encoding, their trailing space and their words, all at once.
fn causes(part: Part, wanted: &[&str], other: &[&str], sight: &Sight) -> Vec<(Cause, Vec<String>)> {
    let worded = || about(part, wanted.first().copied().unwrap_or_default(), sight);
    if wanted.len() != other.len() {
        return vec![(worded(), diff(wanted, other))];
    }
    let differing = wanted.iter().zip(other).filter(|(one, other)| masked(one) != masked(other));
    let classify = |(one, other): (&&str, &&str)| {
        let cause = if masked(one).trim_end() == masked(other).trim_end() {
            Cause::new("trailing-space", "Lines differ only in space at the end, shown here as ·.")
        } else if is_misencoded(one, other) {
            Cause::new("encoding", ENCODING_ADVICE)
        } else {
            worded()
        };
        (cause, diff(&[one], &[other]))
    };
    differing.map(classify).collect()
}

fn about(part: Part, first_line: &str, sight: &Sight) -> Cause {
    let (id, what) = match (part, first_line) {
        (Part::Prompt, _) => ("prompt", "The prompt or the echo of a command"),
        (Part::Status, _) => ("status-lines", "A line above the board"),
        (Part::Grid, _) => ("board-layout", "The layout of the board"),
        (Part::Ending, _) => ("ending-text", "The text at the end of the game"),
        (Part::Record, _) => ("record", "What it says of the record"),
        (_, "") => return Cause::new("extra-output", "It prints lines that it should not."),
        (_, line) if line.starts_with(REFUSAL) => return refusal(sight),
        (_, line) if line.starts_with("Available commands") => ("help", "The text of help"),
        (_, line) if line.starts_with("Available plants") => ("list", "The text of list"),
        (_, line) if line.starts_with("Available zombies") => {
            ("list-zombies", "The text of listZombies")
        }
        (_, line) if line.starts_with("PlantsVs") || line.starts_with("Level") => {
            ("banner", "The text at the start of a game")
        }
        _ => ("message", "A message"),
    };
    Cause::new(id, format!("{what} is wrong."))
}

fn refusal(sight: &Sight) -> Cause {
    let Reply::Refusal(Some(reason)) = sight.reply else {
        return Cause::new("refusal-text", "The message for a refused command is wrong.");
    };
    let sentence = format!("The message for {} is wrong.", reason.words());
    Cause { is_reading: reason.is_reading(), ..Cause::new("refusal-text", sentence) }
}

/// The lines that differ, with one around each: `-` for expected, and `+` for found.
pub(super) fn diff(expected: &[impl AsRef<str>], found: &[impl AsRef<str>]) -> Vec<String> {
    let [expected, found]: [Vec<&str>; 2] =
        [expected.iter().map(AsRef::as_ref).collect(), found.iter().map(AsRef::as_ref).collect()];
    let diff = TextDiff::from_slices(&expected, &found);
    let changes = diff.grouped_ops(1).into_iter().flatten().flat_map(|op| diff.iter_changes(&op));
    let lines = changes.map(|change| {
        let line = shown(change.value());
        let words = line.trim_end_matches(' ');
        format!("{} {words}{}", change.tag(), "·".repeat(line.len() - words.len()))
    });
    let legend = "- is expected, and + is found:".to_owned();
    [legend].into_iter().chain(lines.take(MAX_LINES_SHOWN)).collect()
}

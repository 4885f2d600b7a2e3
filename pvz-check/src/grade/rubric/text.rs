use super::commands::{LEAVE, LISTINGS};
use crate::{
    diagnosis::{Part, TextFault},
    grade::{Criterion, Probe},
    model::Edition,
};

/// What is printed, where to see it, and the faults that spoil it.
type Passage = (&'static str, Probe, usize, Part, &'static [TextFault]);

const PASSAGES: [Passage; 8] = [
    ("banner", LEAVE, 0, Part::Message, &[TextFault::Banner]),
    ("prompt, with the echo,", LEAVE, 1, Part::Prompt, &[TextFault::Prompt]),
    ("text above the board", LEAVE, 0, Part::Status, &[TextFault::StatusLines]),
    ("board's layout", LEAVE, 0, Part::Grid, &[TextFault::BoardLayout, TextFault::Encoding]),
    ("text at the end", LEAVE, 2, Part::Ending, &[TextFault::Ending]),
    ("text of help", LISTINGS, 1, Part::Message, &[TextFault::Help]),
    ("text of list", LISTINGS, 2, Part::Message, &[TextFault::List]),
    ("text of listZombies", LISTINGS, 3, Part::Message, &[TextFault::ListZombies]),
];

pub fn criteria(edition: &Edition) -> Vec<Criterion> {
    let passages = &PASSAGES[..PASSAGES.len() - usize::from(edition.is_basic)];
    let passages = passages.iter().map(|&(what, probe, turn, part, excuses)| {
        probe
            .same(format!("The {what} is right."), move |it| it.lines(turn, part))
            .excused_by(excuses)
    });
    let spacing = LEAVE.same("Empty lines, and spaces at the ends of lines, are right.", |it| {
        let spacing = |line: &str| (line.trim().is_empty(), line.ends_with(' '));
        it.text(1).lines().map(spacing).collect::<Vec<_>>()
    });
    let excuses = &[TextFault::TrailingSpace, TextFault::EmptyLines];
    passages.chain([spacing.excused_by(excuses)]).collect()
}

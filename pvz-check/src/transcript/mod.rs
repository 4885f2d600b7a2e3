//! Reading a transcript that may be wrong in any way.

mod board;
mod drawing;
mod sight;

pub(crate) use board::{Board, COUNTERS, Piece, Side};
pub(crate) use drawing::{differences, draw};
pub(crate) use sight::{Ending, Reply, Sight, sights};

pub(crate) const ECHO: &str = "[DEBUG] Executing:";
pub(crate) const REFUSAL: &str = "[ERROR]";

/// Cuts a transcript at its prompts. Turn 0 is the opening, and turn N answers command N.
pub(crate) fn turns(text: &str) -> Vec<&str> {
    let (mut turns, mut start, mut at, mut awaits_echo) = (Vec::new(), 0, 0, false);
    for line in text.split_inclusive('\n') {
        let (is_prompt, is_echo) = (is_prompt(line), line.starts_with(ECHO));
        if is_prompt || (is_echo && !awaits_echo) {
            turns.push(&text[start..at]);
            start = at;
        }
        awaits_echo = is_prompt || (awaits_echo && !is_echo);
        at += line.len();
    }
    turns.push(&text[start..]);
    turns
}

pub(crate) fn is_prompt(line: &str) -> bool {
    line.get(..7).is_some_and(|word| word.eq_ignore_ascii_case("command"))
        && line[7..].trim_start().starts_with('>')
}

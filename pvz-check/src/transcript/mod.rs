//! Reading a transcript that may be wrong in any way.

mod board;
mod drawing;
mod reason;
mod records;
mod sight;

pub(crate) use board::{Board, COUNTERS, Piece, Side};
pub(crate) use drawing::{differences, draw};
pub(crate) use reason::Reason;
pub(crate) use records::Records;
pub(crate) use sight::{Ending, Reply, Sight, sights};

pub(crate) const ECHO: &str = "[DEBUG] Executing:";
pub(crate) const REFUSAL: &str = "[ERROR]";

/// The game after each turn of a transcript, drawn as in a report. Any bytes can be read.
///
/// ```
/// let boards = pvz_check::read_transcript(b"Sun coins: 50\n  0 | | Z[05] |\nCommand >");
/// assert!(boards[0].starts_with("coins 50\n") && boards[0].contains("Z[05]"));
/// ```
pub fn read_transcript(bytes: &[u8]) -> Vec<String> {
    sights(&turns(&pvz_commands::decode(bytes).0), pvz_core::Position::BOARD_COLS)
        .iter()
        .map(draw)
        .collect()
}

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

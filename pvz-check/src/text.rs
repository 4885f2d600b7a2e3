//! Text of unknown origin: its encoding, and how to show it.

use std::{borrow::Cow, fmt::Write};

use pvz_commands::{decode, printable};

const MAX_CHARS_SHOWN: usize = 200;

/// A file's text in UTF-8, with no byte order mark. Bytes that are no text stay as they are, since
/// a transcript may be a test of those.
pub(crate) fn as_utf8(bytes: &[u8]) -> Cow<'_, [u8]> {
    match decode(bytes) {
        (text, false) if text.as_bytes() != bytes => text.into_owned().into_bytes().into(),
        _ => bytes.into(),
    }
}

/// Invalid bytes stay distinct from the replacement character, which a transcript may hold.
pub(crate) fn escaping_invalid(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        _ = write!(text, "{}{}", chunk.valid(), chunk.invalid().escape_ascii());
    }
    text
}

/// Which differences between two outputs do not count, besides CRLF, a byte order mark and UTF-16.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Leniency {
    pub forgives_trailing_space: bool,
}

impl Leniency {
    pub fn tidy(self, output: &[u8]) -> String {
        let mut text = escaping_invalid(&as_utf8(output));
        if text.contains('\r') {
            text = text.replace("\r\n", "\n");
        }
        if self.forgives_trailing_space {
            let lines = text.trim_end().split('\n').map(|line| line.trim_end_matches([' ', '\t']));
            text = lines.flat_map(|line| [line, "\n"]).collect();
        }
        text
    }
}

/// A line made safe and short, with what cannot be seen spelled out.
pub(crate) fn shown(line: &str) -> String {
    let (text, note) = line.strip_suffix('\n').map_or((line, "(no newline)"), |text| (text, ""));
    let mut visible = String::new();
    for letter in text.chars().take(MAX_CHARS_SHOWN) {
        // This escapes every mark, space and format character but the plain space.
        match letter {
            '\\' | '"' | '\'' => visible.push(letter),
            _ => visible.extend(letter.escape_debug()),
        }
    }
    printable(&visible).into_owned() + note
}

/// The first lines of what a program wrote about itself.
pub(crate) fn first_lines(bytes: &[u8], count: usize) -> Vec<String> {
    let text = String::from_utf8_lossy(bytes);
    let show = |line: &str| shown(&format!("{}\n", line.replace('\t', "    ")));
    text.lines().filter(|line| !line.trim().is_empty()).take(count).map(show).collect()
}

/// Whether `garbled` is what `line` becomes in an encoding that lacks, or misreads, its non-ASCII
/// characters.
pub(crate) fn is_misencoded(line: &str, garbled: &str) -> bool {
    let plain = |text: &str| {
        let mut pieces = text.split("\\x");
        let head = pieces.next().unwrap_or_default();
        let letters = head.chars().chain(pieces.flat_map(|piece| piece.chars().skip(2)));
        letters.filter(|it| it.is_ascii_graphic() && *it != '?').collect::<String>()
    };
    let is_damaged =
        |text: &str| text.contains(['?', '\u{fffd}', 'â', 'Ä']) || text.contains("\\x");
    let holds = |good: &str, bad: &str| !good.is_ascii() && !is_damaged(good) && is_damaged(bad);
    (holds(line, garbled) || holds(garbled, line)) && plain(line) == plain(garbled)
}

/// What to do about [`is_misencoded`].
pub(crate) const ENCODING_ADVICE: &str = "The encoding is not UTF-8, so the board's lines are \
    garbled. Run Java with -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8, compile with -encoding \
    UTF-8, and save expected files as UTF-8.";

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_cannot_be_seen_is_spelled_out() {
        assert_eq!(shown("\u{feff}é\u{a0}─\u{200b}\t\r\n"), r"\u{feff}é\u{a0}─\u{200b}\t\r");
    }

    #[test]
    fn another_encoding_is_told_from_another_character() {
        for garbled in [" ?? ", " â”€â”€ ", r" \xc4\xc4 ", " \u{fffd}\u{fffd} "] {
            assert!(is_misencoded(" ── ", garbled) && is_misencoded(garbled, " ── "), "{garbled}");
        }
        assert!(!is_misencoded(" ── ", " -- ") && !is_misencoded(" ── ", " ══ "));
        assert!(!is_misencoded("Why", "Why?"));
    }
}

//! Standard output, a frame at a time.

use std::io::{self, Write};

/// Holds a frame until it is flushed. crossterm names even the 16 basic colours by their place among
/// the 256, which a terminal with only 16 does not understand, so this gives them their own codes.
#[derive(Default)]
pub struct Output(Vec<u8>);

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let frame = with_basic_colours(&String::from_utf8_lossy(&self.0));
        self.0.clear();
        let mut out = io::stdout().lock();
        out.write_all(frame.as_bytes())?;
        out.flush()
    }
}

fn with_basic_colours(frame: &str) -> String {
    let mut pieces = frame.split("\x1b[");
    let mut rewritten = pieces.next().unwrap_or("").to_owned();
    for piece in pieces {
        let (codes, rest) = piece.split_at(piece.find(char::is_alphabetic).unwrap_or(0));
        let codes = if rest.starts_with('m') { basic_codes(codes) } else { codes.to_owned() };
        rewritten.extend(["\x1b[", &codes, rest]);
    }
    rewritten
}

fn basic_codes(codes: &str) -> String {
    let codes: Vec<&str> = codes.split(';').collect();
    let (mut rest, mut basic) = (&codes[..], Vec::new());
    while !rest.is_empty() {
        let length = match rest {
            ["38" | "48", "5", _, ..] => 3,
            ["38" | "48", "2", _, _, _, ..] => 5,
            _ => 1,
        };
        let (code, later) = rest.split_at(length);
        let first = if code[0] == "38" { 30 } else { 40 };
        basic.push(match code[length - 1].parse::<u8>() {
            Ok(dim @ 0..8) if length == 3 => (first + dim).to_string(),
            Ok(bright @ 8..16) if length == 3 => (first + 60 + bright - 8).to_string(),
            _ => code.join(";"),
        });
        rest = later;
    }
    basic.join(";")
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_basic_colours_are_rewritten() {
        assert_eq!(
            super::with_basic_colours(
                "\x1b[38;5;1;48;5;10m38;5;1\x1b[38;5H\x1b[38;2;38;5;1;48;5;16m"
            ),
            "\x1b[31;102m38;5;1\x1b[38;5H\x1b[38;2;38;5;1;48;5;16m"
        );
    }
}

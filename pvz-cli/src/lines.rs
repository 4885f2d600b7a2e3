//! Reading a stream by lines, without holding an overlong one in memory.

use std::io::{self, BufRead, BufReader, Read};

const BOM: &[u8] = "\u{feff}".as_bytes();

#[derive(Debug, PartialEq, Eq)]
pub enum Line {
    Text(String),
    /// Not UTF-8. This is as much as could be made out.
    Garbled(String),
    TooLong,
}

pub struct Lines<R> {
    reader: BufReader<R>,
    limit: usize,
    /// An overlong line is refused as soon as it passes the limit; its rest is dropped later.
    is_mid_line: bool,
}

impl<R: Read> Lines<R> {
    /// Reads lines of up to `limit` bytes, not counting a BOM or the line ending.
    pub fn new(reader: R, limit: usize) -> Self {
        Self { reader: BufReader::new(reader), limit, is_mid_line: false }
    }

    /// Whether the next line can be had without waiting.
    pub fn is_ready(&self) -> bool {
        !self.is_mid_line && self.reader.buffer().contains(&b'\n')
    }

    pub fn next(&mut self) -> io::Result<Option<Line>> {
        if std::mem::take(&mut self.is_mid_line) {
            self.reader.skip_until(b'\n')?;
        }
        let most = BOM.len() + self.limit + "\r\n".len();
        let mut bytes = Vec::new();
        self.reader.by_ref().take(most as u64).read_until(b'\n', &mut bytes)?;
        let line = bytes.strip_prefix(BOM).unwrap_or(&bytes);
        if line.is_empty() {
            return Ok(None);
        }
        self.is_mid_line = bytes.len() == most && !line.ends_with(b"\n");
        let line = line.strip_suffix(b"\n").unwrap_or(line);
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        Ok(Some(match str::from_utf8(line) {
            _ if line.len() > self.limit => Line::TooLong,
            Ok(text) => Line::Text(text.to_owned()),
            Err(_) => Line::Garbled(String::from_utf8_lossy(line).into_owned()),
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(input: &[u8]) -> Vec<Line> {
        let mut lines = Lines::new(input, 4);
        std::iter::from_fn(|| lines.next().unwrap()).collect()
    }

    fn text(line: &str) -> Line {
        Line::Text(line.to_owned())
    }

    #[test]
    fn endings_and_a_bom_do_not_count() {
        assert_eq!(read("\u{feff}abcd\r\n\nab".as_bytes()), [text("abcd"), text(""), text("ab")]);
        assert_eq!(read("\u{feff}".as_bytes()), []);
    }

    #[test]
    fn a_long_line_of_any_length_takes_nothing_from_the_next() {
        for length in 5..20 {
            let input = format!("{}\nok\n", "x".repeat(length));
            assert_eq!(read(input.as_bytes()), [Line::TooLong, text("ok")], "{length}");
        }
    }

    #[test]
    fn an_endless_line_is_refused_at_once() {
        assert_eq!(Lines::new(io::repeat(b'x'), 4).next().unwrap(), Some(Line::TooLong));
    }
}

//! Reading a stream by lines, without holding an overlong one in memory.

use std::{
    io::{self, BufRead, BufReader, Read},
    mem,
};

use encoding_rs::Decoder;

const BOM: char = '\u{feff}';

#[derive(Debug, PartialEq, Eq)]
pub enum Line {
    Text(String),
    /// Not text. This is as much as could be made out.
    Garbled(String),
    TooLong,
}

pub struct Lines<R> {
    reader: BufReader<R>,
    /// None once the stream has ended. `encoding_rs_io` will not do: it waits for three bytes,
    /// while a program that has sent only a line break waits for the answer.
    decoder: Option<Decoder>,
    decoded: String,
    has_met_garbage: bool,
    limit: usize,
    /// An overlong line is refused as soon as it passes the limit; its rest is dropped later.
    is_mid_line: bool,
}

impl<R: Read> Lines<R> {
    /// Reads lines of up to `limit` bytes, not counting a BOM or the line ending.
    pub fn new(reader: R, decoder: Decoder, limit: usize) -> Self {
        let (reader, decoder, decoded) = (BufReader::new(reader), Some(decoder), String::new());
        Self { reader, decoder, decoded, has_met_garbage: false, limit, is_mid_line: false }
    }

    /// Whether the next line can be had without waiting.
    pub fn is_ready(&self) -> bool {
        !self.is_mid_line && self.decoded.contains('\n')
    }

    pub fn next(&mut self) -> io::Result<Option<Line>> {
        let most = BOM.len_utf8() + self.limit + "\r".len();
        loop {
            let end = self.decoded.find('\n').map(|index| index + 1);
            if end.is_none() && self.decoded.len() <= most && self.decode_more()? {
                continue;
            }
            let line: String = self.decoded.drain(..end.unwrap_or(self.decoded.len())).collect();
            if line.is_empty() {
                return Ok(None);
            }
            if !mem::replace(&mut self.is_mid_line, end.is_none()) {
                return Ok(Some(self.judge(&line)));
            }
        }
    }

    /// Says whether the stream was still open.
    fn decode_more(&mut self) -> io::Result<bool> {
        let Some(decoder) = &mut self.decoder else { return Ok(false) };
        let bytes = self.reader.fill_buf()?;
        let is_last = bytes.is_empty();
        self.decoded.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
        let (_, read, is_garbled) = decoder.decode_to_string(bytes, &mut self.decoded, is_last);
        self.reader.consume(read);
        self.has_met_garbage |= is_garbled;
        self.decoder.take_if(|_| is_last);
        Ok(true)
    }

    fn judge(&self, line: &str) -> Line {
        // Scripts that have been joined bring a mark each.
        let line = line.strip_prefix(BOM).unwrap_or(line);
        let line = line.strip_suffix('\n').unwrap_or(line);
        match line.strip_suffix('\r').unwrap_or(line) {
            line if line.len() > self.limit => Line::TooLong,
            line if self.has_met_garbage && line.contains(char::REPLACEMENT_CHARACTER) => {
                Line::Garbled(line.to_owned())
            }
            line => Line::Text(line.to_owned()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines<R: Read>(input: R) -> Lines<R> {
        Lines::new(input, encoding_rs::UTF_8.new_decoder(), 4)
    }

    fn read(input: impl Read) -> Vec<Line> {
        let mut lines = lines(input);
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
    fn utf16_is_read_however_the_writer_splits_it() {
        for unit in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = "\u{feff}é\r\n🌻".encode_utf16().flat_map(unit).collect();
            for (head, tail) in (0..bytes.len()).map(|cut| bytes.split_at(cut)) {
                assert_eq!(read(head.chain(tail)), [text("é"), text("🌻")]);
            }
        }
    }

    #[test]
    fn only_bytes_that_are_no_text_garble_a_line() {
        assert_eq!(read("\u{fffd}".as_bytes()), [text("\u{fffd}")]);
        assert_eq!(read(&b"a\xff\nb"[..]), [Line::Garbled("a\u{fffd}".to_owned()), text("b")]);
    }

    #[test]
    fn a_first_line_of_one_byte_is_answered_without_reading_on() {
        let mut rest = &b"more"[..];
        assert_eq!(lines(b"\n".chain(&mut rest)).next().unwrap(), Some(text("")));
        assert_eq!(rest, b"more");
    }

    #[test]
    fn an_endless_line_is_refused_at_once() {
        assert_eq!(lines(io::repeat(b'x')).next().unwrap(), Some(Line::TooLong));
    }
}

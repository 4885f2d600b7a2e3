//! Streams that Windows tools have written in UTF-16.

use std::io::{self, BufRead, BufReader, Read};

/// What stands for a unit that is no character. It is not UTF-8, so its line is refused.
const INVALID: u8 = 0xff;

/// Passes a stream on as UTF-8 if it starts with a UTF-16 byte order mark, and otherwise as it is.
/// It never waits for more than it needs, since the writer may be waiting for an answer.
pub struct AsUtf8<R> {
    source: BufReader<R>,
    encoding: Encoding,
    /// Read or decoded, and not yet passed on.
    ready: Vec<u8>,
}

#[derive(Clone, Copy)]
enum Encoding {
    Unknown,
    Other,
    Utf16(fn([u8; 2]) -> u16),
}

impl<R: Read> AsUtf8<R> {
    pub fn new(source: R) -> Self {
        Self { source: BufReader::new(source), encoding: Encoding::Unknown, ready: Vec::new() }
    }

    fn take(&mut self, most: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.source.by_ref().take(most).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn read_mark(&mut self) -> io::Result<Encoding> {
        if !matches!(self.source.fill_buf()?, [0xfe | 0xff, ..]) {
            return Ok(Encoding::Other);
        }
        Ok(match &self.take(2)?[..] {
            [0xff, 0xfe] => Encoding::Utf16(u16::from_le_bytes),
            [0xfe, 0xff] => Encoding::Utf16(u16::from_be_bytes),
            other => {
                self.ready = other.to_vec();
                Encoding::Other
            }
        })
    }

    /// Decodes a character, or a run of units that ends with one.
    fn decode(&mut self, unit: fn([u8; 2]) -> u16) -> io::Result<()> {
        let mut bytes = self.take(2)?;
        let is_half =
            |bytes: &[u8]| matches!(*bytes, [a, b] if (0xd800..0xdc00).contains(&unit([a, b])));
        if is_half(&bytes) {
            bytes.extend(self.take(2)?);
        }
        let (units, odd_byte) = bytes.as_chunks();
        for decoded in char::decode_utf16(units.iter().copied().map(unit)) {
            match decoded {
                Ok(letter) => self.ready.extend(letter.encode_utf8(&mut [0; 4]).as_bytes()),
                Err(_) => self.ready.push(INVALID),
            }
        }
        self.ready.extend(odd_byte.iter().map(|_| INVALID));
        Ok(())
    }
}

impl<R: Read> Read for AsUtf8<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Encoding::Unknown = self.encoding {
            self.encoding = self.read_mark()?;
        }
        match self.encoding {
            _ if !self.ready.is_empty() => {}
            Encoding::Utf16(unit) => {
                self.decode(unit)?;
                while self.source.buffer().len() >= 4 && self.ready.len() < buffer.len() {
                    self.decode(unit)?;
                }
            }
            _ => return self.source.read(buffer),
        }
        let count = self.ready.as_slice().read(buffer)?;
        self.ready.drain(..count);
        Ok(count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Vec<u8> {
        let mut text = Vec::new();
        AsUtf8::new(bytes).read_to_end(&mut text).unwrap();
        text
    }

    #[test]
    fn both_orders_are_decoded_and_anything_else_passes() {
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let text: Vec<u8> = "\u{feff}é🌻\n".encode_utf16().flat_map(bytes).collect();
            assert_eq!(read(&text), "é🌻\n".as_bytes());
        }
        assert_eq!(read(b"\xff\xfe\x00\xd8\n\x00a"), b"\xff\n\xff");
        assert!([&b""[..], b"\xff", b"\xffab", b"a\xff\xfe"].iter().all(|it| read(it) == *it));
    }
}

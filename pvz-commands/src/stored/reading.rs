//! The steps that reading any document begins with.

use super::fault::Fault;
use crate::{Document, Storage};

/// Reads a document as text, however an editor has encoded it.
pub(super) fn read_text(
    storage: &dyn Storage,
    document: Document<'_>,
    limit: usize,
) -> Result<Option<String>, Fault> {
    storage.read(document, limit)?.map(|bytes| decode(&bytes, limit)).transpose()
}

pub(super) fn decode(bytes: &[u8], limit: usize) -> Result<String, Fault> {
    if bytes.len() > limit {
        return Err(Fault::TooLarge(limit));
    }
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units)
    };
    Ok(match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest).into_owned(),
    })
}

/// As [`decode`], but what is not text is refused with its line.
pub(crate) fn decode_strictly(bytes: &[u8]) -> Result<String, usize> {
    match (bytes, str::from_utf8(bytes)) {
        ([0xff, 0xfe, ..] | [0xfe, 0xff, ..], _) | (_, Ok(_)) => {
            decode(bytes, usize::MAX).or(Err(1))
        }
        (_, Err(error)) => Err(bytes[..error.valid_up_to()].split(|byte| *byte == b'\n').count()),
    }
}

/// Checks that `text` is JSON in `format`, of no later version than `version`.
pub(super) fn check_format(
    text: &str,
    format: &str,
    version: u64,
    noun: &'static str,
) -> Result<(), Fault> {
    #[derive(serde::Deserialize)]
    struct Head {
        format: String,
        version: u64,
    }

    match serde_json::from_str::<Head>(text) {
        Ok(head) if head.format != format => Err(Fault::Foreign(noun)),
        Ok(head) if head.version > version => Err(Fault::Newer(head.version)),
        Ok(head) if head.version == 0 => Err(Fault::Damaged("versions start at 1".to_owned())),
        Ok(_) => Ok(()),
        Err(error)
            if text.trim_start().starts_with('{') && (error.is_eof() || text.contains(format)) =>
        {
            Err(error.into())
        }
        Err(_) => Err(Fault::Foreign(noun)),
    }
}

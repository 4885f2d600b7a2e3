//! The steps that reading any document begins with.

use super::fault::Fault;
use crate::{Document, Storage, decode};

/// Reads a document as text, however an editor has encoded it.
pub(super) fn read_text(
    storage: &dyn Storage,
    document: Document<'_>,
    limit: usize,
) -> Result<Option<String>, Fault> {
    storage.read(document, limit)?.map(|bytes| text_within(&bytes, limit)).transpose()
}

pub(super) fn text_within(bytes: &[u8], limit: usize) -> Result<String, Fault> {
    if bytes.len() > limit {
        return Err(Fault::TooLarge(limit));
    }
    Ok(decode(bytes).0.into_owned())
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

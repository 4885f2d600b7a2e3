//! The steps that reading any document begins with.

use super::fault::Fault;
use crate::{Document, Storage, decode};

/// The largest file of results.
pub(crate) const MAX_RESULTS_BYTES: usize = 1 << 20;

/// Reads a document as text, however an editor has encoded it.
pub(crate) fn read_text(
    storage: &dyn Storage,
    document: Document<'_>,
    limit: usize,
) -> Result<Option<String>, Fault> {
    storage.read(document, limit)?.map(|bytes| text_within(&bytes, limit)).transpose()
}

pub(crate) fn text_within(bytes: &[u8], limit: usize) -> Result<String, Fault> {
    if bytes.len() > limit {
        return Err(Fault::TooLarge(limit));
    }
    Ok(decode(bytes).0.into_owned())
}

//! The formats of what is kept between runs.

mod autosave;
mod course_records;
mod progress;
mod records;
mod save;
mod shared_records;

pub(crate) use autosave::{Autosave, read_journal};
pub use progress::{Medal, Progress};
pub(crate) use records::RecordBook;
pub(crate) use save::{Restored, SaveFile};

use crate::{CommandError, Document, ErrorKind, Storage, StorageError};

/// The largest save that is read or written.
pub const MAX_SAVE_BYTES: usize = 16 << 20;
/// The largest journal that is read.
pub const MAX_JOURNAL_BYTES: usize = 64 << 20;

/// What is wrong with a document, to follow its name.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error(transparent)]
    Storage(#[from] StorageError),
    #[error("there is no such file")]
    Missing,
    #[error("it is over the limit of {} MiB", .0 >> 20)]
    TooLarge(usize),
    #[error("it is not {0}")]
    Foreign(&'static str),
    #[error("it is cut short")]
    Truncated,
    #[error("it has format version {0}, from a newer release of pvz")]
    Newer(u64),
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("{0}")]
    Unplayable(String),
    #[error("{0}, so it is left as it is")]
    InTheWay(Box<Fault>),
}

impl Fault {
    /// The error for the player, headed "Cannot `action` `name`".
    pub fn while_trying_to(self, action: &str, name: &str) -> CommandError {
        let is_unavailable = matches!(self, Self::Storage(StorageError::Unavailable));
        let kind = if is_unavailable { ErrorKind::NoFiles } else { ErrorKind::File };
        CommandError::new(kind, self).headed(format!("Cannot {action} {name}"))
    }
}

impl From<serde_json::Error> for Fault {
    fn from(error: serde_json::Error) -> Self {
        if error.is_eof() {
            return Self::Truncated;
        }
        // The message quotes the offending value, which can be as long as the file.
        let message = error.to_string();
        Self::Damaged(match message.char_indices().nth(160) {
            Some((cut, _)) => format!("{}... at line {}", &message[..cut], error.line()),
            None => message,
        })
    }
}

/// Reads a document as text, however an editor has encoded it.
pub(crate) fn read_text(
    storage: &dyn Storage,
    document: Document<'_>,
    limit: usize,
) -> Result<Option<String>, Fault> {
    storage.read(document, limit)?.map(|bytes| decode(&bytes, limit)).transpose()
}

fn decode(bytes: &[u8], limit: usize) -> Result<String, Fault> {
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
fn check_format(text: &str, format: &str, version: u64, noun: &'static str) -> Result<(), Fault> {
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

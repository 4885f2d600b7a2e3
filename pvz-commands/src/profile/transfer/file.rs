use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    decode,
    stored::{fault::Fault, file_kind::FileKind, reading::text_within},
};

/// The largest export that is read or written.
pub const MAX_EXPORT_BYTES: usize = 16 << 20;
/// The most unfinished games in one, and the most scenarios.
pub(super) const MAX_ITEMS: usize = 2000;
const KIND: FileKind = FileKind::Export;
/// Version 2 adds `daily`. An export without it stays at 1.
const VERSION: u64 = 2;

/// Each part is a whole document with a version of its own, so that one can fail alone.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct ExportFile {
    format: String,
    version: u64,
    pub progress: Option<Value>,
    pub records: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<Value>,
    pub games: Vec<Value>,
    pub last_game: Option<Value>,
    pub scenarios: Vec<String>,
    pub settings: BTreeMap<String, String>,
}

impl ExportFile {
    /// A file of progress, records or daily results is read as an export with that one part.
    pub fn parse(bytes: &[u8]) -> Result<Self, Fault> {
        let text = text_within(bytes, MAX_EXPORT_BYTES)?;
        let whole = || serde_json::from_str(&text).map(Some);
        let file = match FileKind::of_text(&text) {
            Some(FileKind::Progress) => Self { progress: whole()?, ..Self::default() },
            Some(FileKind::Records) => Self { records: whole()?, ..Self::default() },
            Some(FileKind::Daily) => Self { daily: whole()?, ..Self::default() },
            _ => KIND.check(&text, VERSION).and_then(|()| Ok(serde_json::from_str(&text)?))?,
        };
        if file.games.len().max(file.scenarios.len()) > MAX_ITEMS {
            return Err(too_many());
        }
        Ok(file)
    }

    pub fn into_text(self) -> Result<String, Fault> {
        let version = if self.daily.is_some() { VERSION } else { 1 };
        let file = Self { format: KIND.format().to_owned(), version, ..self };
        let text = serde_json::to_string_pretty(&file)? + "\n";
        if text.len() > MAX_EXPORT_BYTES {
            Err(Fault::TooLarge(MAX_EXPORT_BYTES))
        } else {
            Ok(text)
        }
    }
}

pub(super) fn too_many() -> Fault {
    Fault::Unplayable(format!("an export holds at most {MAX_ITEMS} games and as many scenarios"))
}

/// A scenario's text with plain line ends, by which two copies are compared.
pub(super) fn scenario_text(bytes: &[u8]) -> Result<String, Fault> {
    match decode(bytes) {
        (text, false) => Ok(text.replace("\r\n", "\n")),
        (_, true) => Err(Fault::Foreign("UTF-8 text")),
    }
}

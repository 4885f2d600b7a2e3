use serde::Deserialize;

use super::fault::Fault;
use crate::decode;

/// What a file holds, told by its contents and not by its name.
///
/// ```
/// use pvz_commands::FileKind;
///
/// assert_eq!(FileKind::of(br#"{ "format": "pvz-progress" }"#), Some(FileKind::Progress));
/// assert_eq!(FileKind::of(b"version = 1"), Some(FileKind::Scenario));
/// assert_eq!(FileKind::of(br#"{ "name": "package" }"#), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileKind {
    /// A save, or a journal, which starts with one.
    Save,
    /// `records.json`.
    Records,
    /// `progress.json`.
    Progress,
    /// All that a player has, as [`transfer`](crate::transfer) writes it.
    Export,
    /// A scenario, which is what any text but JSON is taken for.
    Scenario,
    /// `daily.json`.
    Daily,
    /// `past.json`.
    Past,
    /// `runs.json`.
    Runs,
}

impl FileKind {
    /// An export is first, since it holds the others.
    const IN_JSON: [Self; 7] = [
        Self::Export,
        Self::Save,
        Self::Records,
        Self::Progress,
        Self::Daily,
        Self::Past,
        Self::Runs,
    ];

    /// What `bytes` hold, however damaged the rest of them is. None for another program's JSON.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        Self::of_text(&decode(bytes).0)
    }

    pub(crate) fn of_text(text: &str) -> Option<Self> {
        #[derive(Deserialize)]
        struct Head {
            format: String,
        }

        if !text.trim_start().starts_with('{') {
            return Some(Self::Scenario);
        }
        let head = Head::deserialize(&mut serde_json::Deserializer::from_str(text));
        Self::IN_JSON.into_iter().find(|kind| match &head {
            Ok(head) => head.format == kind.format(),
            Err(_) => text.contains(kind.format()),
        })
    }

    /// The value of its `format` field.
    pub(crate) const fn format(self) -> &'static str {
        self.words().0
    }

    pub(crate) const fn noun(self) -> &'static str {
        self.words().1
    }

    const fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Save => ("pvz-save", "a pvz save"),
            Self::Records => ("pvz-records", "a pvz records file"),
            Self::Progress => ("pvz-progress", "a pvz progress file"),
            Self::Daily => ("pvz-daily", "a pvz file of daily results"),
            Self::Past => ("pvz-past", "a pvz file of past games"),
            Self::Runs => ("pvz-runs", "a pvz file of past runs"),
            Self::Export => ("pvz-export", "a pvz export"),
            Self::Scenario => ("", "a scenario"),
        }
    }

    /// Checks that `text` is of this kind, and of no later version than `newest`.
    pub(crate) fn check(self, text: &str, newest: u64) -> Result<(), Fault> {
        #[derive(Deserialize)]
        struct Head {
            version: u64,
        }

        match (Self::of_text(text), serde_json::from_str::<Head>(text)) {
            (None, Err(error)) if error.is_eof() => Err(Fault::Truncated),
            (found, _) if found != Some(self) => Err(Fault::Foreign(self.noun())),
            (_, head) => match head?.version {
                0 => Err(Fault::Damaged("versions start at 1".to_owned())),
                version if version > newest => Err(Fault::Newer(version)),
                _ => Ok(()),
            },
        }
    }
}

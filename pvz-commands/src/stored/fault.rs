use crate::{CommandError, ErrorKind, StorageError};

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
    #[error("it is damaged: {why} at line {line}")]
    Malformed { why: String, line: usize },
    #[error("it is damaged: {} is not LEVEL:number", crate::text::quoted(.0))]
    InvalidRecord(String),
    #[error("{0}")]
    Unplayable(String),
    #[error("{0}, so it is left as it is")]
    InTheWay(Box<Fault>),
    #[error("{0}, so new results wait in {1} until {remedy}", remedy = .0.remedy())]
    Pending(Box<Fault>, &'static str),
}

impl Fault {
    fn remedy(&self) -> &'static str {
        if matches!(self, Self::Storage(_)) {
            "that is put right"
        } else {
            "it is mended or deleted"
        }
    }

    /// For a text that stands in a file after so many `lines`.
    pub fn after_lines(self, lines: usize) -> Self {
        match self {
            Self::Malformed { why, line } => Self::Malformed { why, line: line + lines },
            other => other,
        }
    }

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
        // The message ends with its place, and quotes a value that can be as long as the file.
        let (message, line) = (error.to_string(), error.line());
        let place = format!(" at line {line} column {}", error.column());
        let why = message.strip_suffix(&place).unwrap_or(&message);
        let cut = why.char_indices().nth(160).map(|(cut, _)| format!("{}...", &why[..cut]));
        Self::Malformed { why: cut.unwrap_or_else(|| why.to_owned()), line }
    }
}

use std::ops::Range;

use pvz_core::Refusal;

use crate::{MAX_LINE_BYTES, Spec, printable};

/// The cause of a [`CommandError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// No command has that name.
    UnknownCommand,
    /// Too few parameters.
    MissingParameters,
    /// Too many parameters.
    TooManyParameters,
    /// A parameter that is neither a position nor an object is wrong.
    InvalidCommand,
    /// A position is not a number, is off the board or is taken.
    InvalidPosition,
    /// No plant or zombie has that name.
    InvalidObject,
    /// The plant costs too much.
    NotEnoughCoins,
    /// This cycle has had its catch.
    AlreadyCaught,
    /// There is nothing to catch there.
    NoSun,
    /// The game has ended.
    GameOver,
    /// The command makes sense, but not now.
    Impossible,
    /// The line is over [`MAX_LINE_BYTES`].
    LineTooLong,
    /// The line is not UTF-8.
    InvalidText,
    /// The command needs files, and this frontend has none.
    NoFiles,
    /// A file could not be read, understood or written.
    File,
    /// A scenario does not exist, or has a mistake.
    InvalidScenario,
    /// A `record.txt` that the rule set requires cannot be used.
    RecordFile,
}

impl ErrorKind {
    /// A name for programs, which never changes.
    pub const fn code(self) -> &'static str {
        self.words().0
    }

    const fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::UnknownCommand => ("unknown_command", "Unknown command"),
            Self::MissingParameters => ("missing_parameters", "Missing parameters"),
            Self::TooManyParameters => ("too_many_parameters", "Incorrect parameter number"),
            Self::InvalidCommand => ("invalid_command", "Invalid command"),
            Self::InvalidPosition => ("invalid_position", "Invalid position"),
            Self::InvalidObject => ("invalid_object", "Invalid object"),
            Self::NotEnoughCoins => ("not_enough_coins", "Not enough suncoins"),
            Self::AlreadyCaught => ("already_caught", "Sun already caught"),
            Self::NoSun => ("no_sun", "No sun"),
            Self::GameOver => ("game_over", "The game is over"),
            Self::Impossible => ("impossible", "Not possible"),
            Self::LineTooLong => ("line_too_long", "Line too long"),
            Self::InvalidText => ("invalid_text", "Invalid text"),
            Self::NoFiles => ("no_files", "No files here"),
            Self::File => ("file", "File error"),
            Self::InvalidScenario => ("invalid_scenario", "Invalid scenario"),
            Self::RecordFile => ("record_file", "Record file error"),
        }
    }
}

/// Why a line was refused. It displays as `headline: detail`, and is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{headline}: {detail}")]
pub struct CommandError {
    kind: ErrorKind,
    headline: String,
    detail: String,
    parameters: Option<Range<usize>>,
}

impl CommandError {
    /// An error with its kind's usual headline.
    pub fn new(kind: ErrorKind, detail: impl ToString) -> Self {
        let detail = printable(&detail.to_string()).into_owned();
        Self { kind, headline: kind.words().1.to_owned(), detail, parameters: None }
    }

    /// The error for a line over [`MAX_LINE_BYTES`].
    pub fn line_too_long() -> Self {
        Self::new(ErrorKind::LineTooLong, format!("the limit is {MAX_LINE_BYTES} bytes"))
    }

    /// The error for a line that is not UTF-8.
    pub fn invalid_text() -> Self {
        Self::new(ErrorKind::InvalidText, "the line is not valid UTF-8")
    }

    /// Replaces the headline.
    #[must_use]
    pub fn headed(mut self, headline: impl AsRef<str>) -> Self {
        self.headline = printable(headline.as_ref()).into_owned();
        self
    }

    /// Says which parameters are at fault, counted from 0, for a prompt to mark.
    #[must_use]
    pub fn about(self, parameters: Range<usize>) -> Self {
        Self { parameters: Some(parameters), ..self }
    }

    pub(crate) fn parameters(&self) -> Option<Range<usize>> {
        self.parameters.clone()
    }

    /// Whether typing on could mend it.
    pub(crate) fn is_for_lack_of_words(&self) -> bool {
        self.kind == ErrorKind::MissingParameters && self.parameters.is_none()
    }

    /// The cause.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The few words that the course's program prints.
    pub fn headline(&self) -> &str {
        &self.headline
    }

    /// What went wrong.
    pub fn detail(&self) -> &str {
        &self.detail
    }
}

impl From<Refusal> for CommandError {
    fn from(refusal: Refusal) -> Self {
        let plain = |kind: ErrorKind| Self::new(kind, refusal);
        match refusal {
            Refusal::GameOver => Self::new(ErrorKind::GameOver, "\"reset\" starts another"),
            Refusal::OutOfBounds(_) | Refusal::Taken { .. } => plain(ErrorKind::InvalidPosition),
            Refusal::NotInRules(_) => plain(ErrorKind::InvalidObject),
            Refusal::TooPoor { .. } => plain(ErrorKind::NotEnoughCoins),
            Refusal::AlreadyCaught => plain(ErrorKind::AlreadyCaught),
            Refusal::NothingToCatch(at) => {
                Self::new(ErrorKind::NoSun, "there is nothing to catch there")
                    .headed(format!("No sun in {at}"))
            }
            _ => plain(ErrorKind::Impossible),
        }
    }
}

/// A command that has been refused, for a rule set to put [in its own words](crate::RuleSet::with_wording).
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Refused<'a> {
    /// The refusal, in the usual words.
    pub error: &'a CommandError,
    /// The command.
    pub spec: &'a Spec,
    /// Its parameters, as they were typed.
    pub words: &'a [&'a str],
}

/// What is wrong with a `record.txt` that a rule set [requires](crate::RuleSet::requiring_record_file).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecordFault {
    /// There is none.
    Missing,
    /// It cannot be read.
    Unreadable,
    /// It has this line, which is not a level and its record.
    InvalidLine(String),
    /// A new record cannot be written to it.
    Unwritable,
}

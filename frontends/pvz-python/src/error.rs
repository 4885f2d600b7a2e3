use std::io;

use pvz_commands::CommandError;
use pvz_core::{DefinitionError, Refusal};

/// What a caller got wrong. Nothing has changed.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("unknown {what} {given:?}; choose from {known}")]
    Unknown { what: &'static str, given: String, known: String },
    #[error("the rule set {rules} takes no {option}")]
    NotTaken { rules: String, option: &'static str },
    #[error("a game of {0} gives no stars, so its reward cannot be \"stars\"")]
    NoStars(&'static str),
    #[error("the list of scenarios is empty")]
    NoScenario,
    #[error("{title:?} has {given} {what}, and this environment has room for {most}")]
    TooManyKinds { title: String, what: &'static str, given: usize, most: usize },
    #[error("{title:?} has the {kind}, which is newer than this environment")]
    NewerKind { title: String, kind: &'static str },
    #[error("num_battles cannot be negative, but got {0}")]
    BattleCount(i64),
    #[error("this is a game of {given}, and the environment plays {wanted}")]
    OtherRules { given: &'static str, wanted: String },
    #[error("cannot reset to a game that is over")]
    Over,
    #[error("give either a game or a game_seed, and not both")]
    TwoGames,
    #[error(transparent)]
    Definition(#[from] DefinitionError),
    #[error("cannot read {name}: {cause}")]
    Unreadable { name: String, cause: io::Error },
    #[error(transparent)]
    Command(#[from] CommandError),
    #[error("no command was played, because {command:?} is refused. {cause}")]
    InLine { command: String, cause: CommandError },
    #[error("there is no action {action}; they run from 0 to {last}")]
    NoSuchAction { action: i64, last: usize },
    #[error("{0:?} is not the command of any action")]
    NoSuchCommand(String),
    #[error("cannot play {command:?}: {refusal}")]
    Refused { command: String, refusal: Refusal },
    #[error("environment {index}: {cause}")]
    InBatch { index: usize, cause: Box<Error> },
    #[error("an imagined game cannot be saved or moved to other spaces, since no seed leads to it")]
    Imagined,
    #[error("this pickle is damaged, or was made by a release that plays differently")]
    Unrepeatable,
    #[error("num_envs must be from 1 to {most}, not {given}")]
    BatchSize { given: i64, most: usize },
    #[error("expected {wanted} {what}, one for each environment, but got {given}")]
    Length { what: &'static str, wanted: usize, given: usize },
    #[error("environment {0} has ended and autoreset is disabled; reset it with a reset_mask")]
    NeedsReset(usize),
}

impl From<serde_json::Error> for Error {
    fn from(_: serde_json::Error) -> Self {
        Self::Unrepeatable
    }
}

impl Error {
    pub fn unknown(what: &'static str, given: &str, known: &str) -> Self {
        Self::Unknown { what, given: given.to_owned(), known: known.to_owned() }
    }
}

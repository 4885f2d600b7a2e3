use std::io;

use pvz_commands::CommandError;
use pvz_core::Refusal;

/// What a caller got wrong. Nothing has changed.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("unknown {what} {given:?}; choose from {known}")]
    Unknown { what: &'static str, given: String, known: &'static str },
    #[error("the rule set {rules} takes no {option}")]
    NotTaken { rules: &'static str, option: &'static str },
    #[error("cannot read {name}: {cause}")]
    Unreadable { name: String, cause: io::Error },
    #[error(transparent)]
    Command(#[from] CommandError),
    #[error("there is no action {action}; they run from 0 to {last}")]
    NoSuchAction { action: i64, last: usize },
    #[error("{0:?} is not the command of any action")]
    NoSuchCommand(String),
    #[error("cannot play {command:?}: {refusal}")]
    Refused { command: String, refusal: Refusal },
    #[error("an imagined game cannot be saved, since no seed leads to it")]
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

impl Error {
    pub fn unknown(what: &'static str, given: &str, known: &'static str) -> Self {
        Self::Unknown { what, given: given.to_owned(), known }
    }
}

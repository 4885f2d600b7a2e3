use std::fmt;

use pvz_core::{Event, Kind, Move};

use crate::{Assistance, CommandError, Spec, command_line, explain};

/// All that came of one line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Response {
    /// What to show, or why the line was refused.
    pub reply: Result<Reply, CommandError>,
    /// What happened in the game, in order.
    pub events: Vec<Event>,
    /// What else the player should be told.
    pub notices: Vec<Notice>,
}

impl From<Reply> for Response {
    fn from(reply: Reply) -> Self {
        Self { reply: Ok(reply), events: Vec::new(), notices: Vec::new() }
    }
}

impl From<CommandError> for Response {
    fn from(error: CommandError) -> Self {
        Self { reply: Err(error), events: Vec::new(), notices: Vec::new() }
    }
}

/// What a command asks the frontend to show.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reply {
    /// The game has changed.
    Board,
    /// Another game has taken this one's place.
    NewGame,
    /// The plants on offer.
    Plants(Vec<&'static Kind>),
    /// The zombies that may come.
    Zombies(Vec<&'static Kind>),
    /// The commands. A frontend with no fixed format to keep can always show the extras.
    #[non_exhaustive]
    Help {
        /// Every command.
        commands: Vec<Spec>,
        /// Whether the player asked for the extras too.
        with_extras: bool,
    },
    /// One command, in full.
    Usage(Box<Spec>),
    /// A move worth making, and a sentence on why.
    Hint(Move, String),
    /// The player wants a hint, which the frontend is to work out, perhaps on another thread, and
    /// pass to [`Controller::give_hint`](crate::Controller::give_hint).
    HintWanted,
    /// The player wants a review, which the frontend has [said](crate::Controller::defer_reviews)
    /// that it will work out.
    ReviewWanted,
    /// What the coach says. [`Session::review`](crate::Session::review) has all that it found.
    Review(Vec<String>),
    /// A turn that has been played on a copy.
    #[non_exhaustive]
    Preview {
        /// Which turn.
        turn: explain::Turn,
        /// The cycle to show, from 1, unless all are wanted.
        cycle: Option<usize>,
        /// What happens, in words.
        lines: Vec<String>,
    },
    /// The line has not been carried out, for the reason given. Running it again goes ahead.
    Caution(String),
    /// Lines of plain text.
    Text(Vec<String>),
    /// The player is leaving.
    Exit,
}

impl Reply {
    /// One line of plain text.
    pub fn line(text: impl Into<String>) -> Self {
        Self::Text(vec![text.into()])
    }

    /// The reply in plain words, for a frontend with no better way to show it. A board has none.
    pub fn lines(&self) -> Vec<String> {
        match self {
            Self::Board | Self::NewGame | Self::Exit => Vec::new(),
            Self::HintWanted | Self::ReviewWanted => Vec::new(),
            Self::Plants(kinds) | Self::Zombies(kinds) => {
                kinds.iter().map(|kind| explain::kinds::kind(kind, kind)).collect()
            }
            Self::Help { commands, .. } => {
                commands.iter().map(|spec| format!("{}: {}", spec.usage(), spec.brief)).collect()
            }
            Self::Usage(spec) => {
                let short = spec.aliases.first().map(|alias| format!("Short form: {alias}"));
                let details = (!spec.details.is_empty()).then(|| spec.details.to_owned());
                let head = format!("{}: {}", spec.usage(), spec.brief);
                let example = format!("Example: {}", spec.example);
                [Some(head), details, short, Some(example)].into_iter().flatten().collect()
            }
            Self::Caution(reason) => vec![reason.clone()],
            Self::Hint(chosen, reason) => {
                vec![format!("Hint: {}", command_line(*chosen)), reason.clone()]
            }
            Self::Text(lines) | Self::Review(lines) | Self::Preview { lines, .. } => lines.clone(),
        }
    }
}

/// Something to tell the player beside the reply. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// What a command did.
    Info(String),
    /// Something failed, but the game goes on.
    Warning(String),
    /// Something failed as the game ended, which the rule set tells as it tells a refusal.
    Failed(CommandError),
    /// The win set this record.
    NewRecord(u32),
    /// The win did not beat this record.
    RecordStands(u32),
    /// The game can no longer set a record.
    Unranked(Assistance),
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Info(text) | Self::Warning(text) => f.write_str(text),
            Self::Failed(error) => error.fmt(f),
            Self::NewRecord(score) => write!(f, "New record!: {score}"),
            Self::RecordStands(score) => write!(f, "Record: {score}"),
            Self::Unranked(help) => write!(f, "This game sets no record, as it used {help}."),
        }
    }
}

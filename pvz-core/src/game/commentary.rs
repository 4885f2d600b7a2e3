//! What the rules say of a game in sentences.

use crate::{Kind, ObjectId, Perk};

/// What the [`Rule`](crate::Rule)s say to a person about a game as it stands. Bots and learning
/// agents read only the [`Outlook`](crate::Outlook), so they do not pay for these sentences.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Commentary {
    /// What to bear in mind, such as a goal, the most important first.
    pub notes: Vec<Note>,
    /// Sentences on how the game went, once it is over.
    pub summary: Vec<String>,
    /// How the game went, in a few words to tell a friend, once it is over.
    pub boast: Option<String>,
    /// What a run of several battles came to, once it is over.
    pub run: Option<RunSummary>,
    /// The objects whose death loses the game. A forecast tells of any harm to them.
    pub guarded: Vec<ObjectId>,
    /// The enemies that have announced a move for this turn. A forecast tells whether each will be
    /// [countered](Self::COUNTERED).
    pub bosses: Vec<ObjectId>,
}

impl Commentary {
    /// The code with which one of the [`bosses`](Self::bosses) [tells](crate::Me::tell) that its move has been countered.
    pub const COUNTERED: &'static str = "answered";
}

/// A run that is over, as a list of past runs tells it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RunSummary {
    /// The word for the kit that it set out with.
    pub kit: &'static str,
    /// The title of each battle that was begun. The run ended in the last.
    pub path: Vec<String>,
    /// The packets that the player owned at the end.
    pub hand: Vec<&'static Kind>,
    /// The perks that the player held.
    pub perks: Vec<&'static Perk>,
}

/// Something to bear in mind for as long as it is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// A short sentence.
    pub text: String,
    /// The kind that it speaks of, if it speaks of one.
    pub kind: Option<&'static Kind>,
}

impl Note {
    /// A note.
    pub fn new(text: impl Into<String>, kind: Option<&'static Kind>) -> Self {
        Self { text: text.into(), kind }
    }
}

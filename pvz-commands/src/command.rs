use pvz_core::Move;

use crate::{Args, CommandError, Reply, Session};

/// Something that the player can type.
///
/// A command keeps its state in [`Session::set_setting`], where undo and saves can see it.
///
/// ```
/// use pvz_commands::{Args, Command, CommandError, Controller, Reply, RuleSet, Session, Spec};
/// use pvz_core::{GameStatus, Level};
///
/// struct Purse;
///
/// impl Command for Purse {
///     fn spec(&self) -> Spec {
///         Spec::new("purse", "count your suncoins")
///     }
///
///     fn execute(&self, _: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
///         Ok(Reply::line(format!("{} suncoins", session.game().coins())))
///     }
/// }
///
/// let mut controller = Controller::new(RuleSet::standard().with_command(Purse), Level::Easy, 1);
/// assert_eq!(controller.run("PURSE").reply, Ok(Reply::line("50 suncoins")));
/// ```
#[allow(unused_variables)]
pub trait Command: Send + Sync + 'static {
    /// How it is typed and described. It is asked once, on registration.
    fn spec(&self) -> Spec;

    /// Runs it.
    ///
    /// # Errors
    ///
    /// If it is refused, in which case it must have changed nothing.
    fn execute(&self, args: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError>;

    /// Reads the parameters without running it, so that a prompt can mark and preview a line as it is
    /// typed. It returns the move that it would make, or the first, which need not be legal.
    ///
    /// # Errors
    ///
    /// If a parameter is wrong. The errors of [`Args`] [say which](CommandError::about).
    fn foresee(&self, args: &Args<'_>, session: &Session) -> Result<Option<Move>, CommandError> {
        Ok(None)
    }

    /// What could follow the parameters typed so far. An entry may hold several words. Those that
    /// [would be refused](Self::foresee) are left out for it.
    fn complete(&self, typed: &[&str], session: &Session) -> Vec<String> {
        Vec::new()
    }

    /// Does the slow part of a line to which it has replied [`Reply::HintWanted`] or
    /// [`Reply::ReviewWanted`]. If it gives nothing, that reply leaves the work to the frontend.
    fn work_out(&self, session: &mut Session) -> Option<Reply> {
        None
    }

    /// Runs once after each move that takes time, but not again on redo or load. It may make moves
    /// that take no cycle; they are marked automatic, and undone with the move before them.
    fn new_cycle_started(&self, session: &mut Session) {}
}

/// How a [`Command`] is typed and described. Parsing, help, completion and keys all come from this.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spec {
    /// The name, matched in any letter case.
    pub name: &'static str,
    /// Other words that name it, the shortest first.
    pub aliases: &'static [&'static str],
    /// The name as the transcript view's help shows it.
    pub label: &'static str,
    /// The parameters as help shows them.
    pub parameters: String,
    /// What it does, in a line.
    pub summary: &'static str,
    /// What it does in a few words, for a narrow screen.
    pub brief: &'static str,
    /// More about it, in whole sentences, or nothing.
    pub details: &'static str,
    /// A line that uses it.
    pub example: String,
    /// The key that it would like in a full-screen frontend.
    pub key: Option<char>,
    /// Whether the transcript view's plain `help` leaves it out.
    pub is_extra: bool,
    /// Whether it is a cheat.
    pub is_cheat: bool,
    /// Whether its text is the name of a file.
    pub takes_file: bool,
    pub(crate) purpose: Purpose,
    pub(crate) synonyms: &'static [&'static str],
    /// Whether its aliases give way to the words of any other command.
    pub(crate) has_weak_aliases: bool,
    /// What else a player who leaves parameters out may want.
    pub(crate) alternative: &'static str,
    /// The numbers of parameters that it takes. Empty for free text.
    pub(crate) counts: &'static [usize],
    pub(crate) ends_with_tile: bool,
}

/// What a command is for, in the order of `help`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Purpose {
    Moving,
    Thinking,
    Housekeeping,
}

impl Spec {
    /// An extra command with no parameters.
    pub fn new(name: &'static str, summary: &'static str) -> Self {
        Self {
            name,
            aliases: &[],
            label: name,
            parameters: String::new(),
            summary,
            brief: summary,
            details: "",
            example: name.to_owned(),
            key: None,
            is_extra: true,
            is_cheat: false,
            takes_file: false,
            purpose: Purpose::Thinking,
            synonyms: &[],
            has_weak_aliases: false,
            alternative: "",
            counts: &[0],
            ends_with_tile: false,
        }
    }

    /// Puts it in every help, under `label`.
    #[must_use]
    pub fn basic(self, label: &'static str) -> Self {
        Self { label, is_extra: false, ..self }
    }

    /// Declares that it makes moves, which puts it among the first in `help`.
    #[must_use]
    pub fn moving(self) -> Self {
        Self { purpose: Purpose::Moving, ..self }
    }

    /// Declares that it is not about the game in play, which puts it among the last in `help`.
    #[must_use]
    pub fn housekeeping(self) -> Self {
        Self { purpose: Purpose::Housekeeping, ..self }
    }

    /// Marks it as a cheat.
    #[must_use]
    pub fn cheat(self) -> Self {
        Self { is_cheat: true, ..self }
    }

    /// Sets the other words that name it.
    #[must_use]
    pub fn with_aliases(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    /// Sets words that do not name it, but for which it is suggested.
    #[must_use]
    pub fn suggested_for(self, synonyms: &'static [&'static str]) -> Self {
        Self { synonyms, ..self }
    }

    #[must_use]
    pub(crate) fn or_try(self, alternative: &'static str) -> Self {
        Self { alternative, ..self }
    }

    /// Gives it parameters, of which it takes any number in `counts`, and an `example` of them.
    #[must_use]
    pub fn with_parameters(self, shown: &str, counts: &'static [usize], example: &str) -> Self {
        let example = format!("{} {example}", self.name).trim_end().to_owned();
        Self { parameters: shown.to_owned(), counts, example, ..self }
    }

    /// Declares that its last two parameters are a column and a row, however help shows them. They
    /// can then be typed as the game prints a position: `(3, 1)`.
    #[must_use]
    pub fn ending_with_tile(self) -> Self {
        Self { ends_with_tile: true, ..self }
    }

    /// Has it take the rest of the line, which must not be empty, as [`Args::text`].
    #[must_use]
    pub fn with_text(self, shown: &str, example: &str) -> Self {
        self.with_parameters(shown, &[], example)
    }

    /// As [`with_text`](Self::with_text), for the name of a file, which a prompt then completes.
    #[must_use]
    pub fn with_file(self, example: &str) -> Self {
        Self { takes_file: true, ..self.with_text("<file>", example) }
    }

    /// Sets the few words for a narrow screen.
    #[must_use]
    pub fn with_brief(self, brief: &'static str) -> Self {
        Self { brief, ..self }
    }

    /// Sets the sentences for `help <command>`.
    #[must_use]
    pub fn with_details(self, details: &'static str) -> Self {
        Self { details, ..self }
    }

    /// Sets the key that it would like.
    #[must_use]
    pub fn with_key(self, key: char) -> Self {
        Self { key: Some(key), ..self }
    }

    /// The name and the parameters.
    pub fn usage(&self) -> String {
        format!("{} {}", self.name, self.parameters).trim_end().to_owned()
    }

    /// Whether it can be typed with no parameters.
    pub fn stands_alone(&self) -> bool {
        self.counts.contains(&0)
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = &'static str> + use<> {
        [self.name].into_iter().chain(self.aliases.iter().copied())
    }
}

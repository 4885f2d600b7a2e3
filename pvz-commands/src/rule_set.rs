use std::sync::Arc;

use pvz_core::Rules;

use crate::{Command, Registry, ScenarioBook, commands, printable, stored::RecordBook};

/// A game as the player meets it: the engine's [`Rules`], the commands and their wording.
#[derive(Clone, Debug)]
pub struct RuleSet {
    pub(crate) rules: Rules,
    pub(crate) dialect: Dialect,
    pub(crate) registry: Registry,
    pub(crate) book: Option<Arc<dyn ScenarioBook>>,
    pub(crate) introduction: Arc<[String]>,
}

/// The points on which rule sets differ outside the engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dialect {
    /// Whether there is more than the course's commands: undo, saves, autosave and the rest.
    pub has_extras: bool,
    /// Whether the transcript view cuts a refusal down to its headline, as the course does.
    pub has_terse_errors: bool,
    /// Whether the transcript view has a `Score:` line, and tells the record after a win.
    pub shows_score: bool,
    pub(crate) quotes_bad_position: bool,
    pub(crate) zombie_parameter: &'static str,
    pub(crate) record_book: Option<RecordBook>,
    pub(crate) ranks_losses: bool,
}

impl Dialect {
    const STANDARD: Self = Self {
        has_extras: true,
        has_terse_errors: false,
        shows_score: false,
        quotes_bad_position: false,
        zombie_parameter: "<zombie>",
        record_book: Some(RecordBook::Shared),
        ranks_losses: false,
    };

    const COURSE_2: Self = Self {
        has_extras: false,
        has_terse_errors: true,
        zombie_parameter: "<idx>",
        record_book: None,
        ..Self::STANDARD
    };

    const COURSE_3: Self = Self {
        shows_score: true,
        quotes_bad_position: true,
        record_book: Some(RecordBook::Course),
        ..Self::COURSE_2
    };

    /// Whether records are kept in the course's `record.txt`.
    pub fn has_record_file(&self) -> bool {
        self.record_book == Some(RecordBook::Course)
    }
}

impl RuleSet {
    /// `rules` with every standard command and extra, and a command for each of their orders.
    pub fn new(rules: Rules) -> Self {
        Self::speaking(rules, Dialect::STANDARD)
    }

    /// `standard`, the default game.
    pub fn standard() -> Self {
        Self::new(Rules::standard())
    }

    /// `course-2`, the course's second assignment.
    pub fn course_2() -> Self {
        Self::speaking(Rules::course(), Dialect::COURSE_2)
    }

    /// `course-3`, the course's third assignment.
    pub fn course_3() -> Self {
        Self::speaking(Rules::course().named("course-3", 1), Dialect::COURSE_3)
    }

    fn speaking(rules: Rules, dialect: Dialect) -> Self {
        Self {
            registry: commands::registry(&rules, &dialect),
            rules,
            dialect,
            book: None,
            introduction: Arc::default(),
        }
    }

    /// Registers a command, in the place of any with the same name.
    #[must_use]
    pub fn with_command(mut self, command: impl Command) -> Self {
        self.registry.register(command);
        self
    }

    /// Sets what a newcomer is told as a game starts: a few sentences of at most 75 characters, of
    /// which the first says what the game is.
    #[must_use]
    pub fn with_introduction(
        mut self,
        sentences: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Self {
        self.introduction =
            sentences.into_iter().map(|it| printable(it.as_ref()).into_owned()).collect();
        self
    }

    /// What a newcomer is told, if the standard game's words will not do.
    pub fn introduction(&self) -> &[String] {
        &self.introduction
    }

    /// Removes the command called `name`, where the rules leave it nothing to do.
    #[must_use]
    pub fn without_command(mut self, name: &str) -> Self {
        self.registry.remove(|spec| spec.name.eq_ignore_ascii_case(name));
        self
    }

    /// Lets a lost game set a record too, for a score that tells how far the player came.
    #[must_use]
    pub fn ranking_losses(mut self) -> Self {
        self.dialect.ranks_losses = true;
        self
    }

    /// Removes the cheats.
    #[must_use]
    pub fn without_cheats(mut self) -> Self {
        self.registry.remove(|spec| spec.is_cheat);
        self
    }

    /// The name of its rules.
    pub fn name(&self) -> &'static str {
        self.rules.name()
    }

    /// The engine's rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Its wording and features.
    pub fn dialect(&self) -> &Dialect {
        &self.dialect
    }

    /// Its commands.
    pub fn registry(&self) -> &Registry {
        &self.registry
    }
}

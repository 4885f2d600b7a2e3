use std::sync::Arc;

use pvz_core::Rules;

use crate::{
    Command, Registry, ScenarioBook, commands,
    course::{self, Wording},
    printable,
};

/// A game as the player meets it: the engine's [`Rules`], the commands and their wording.
#[derive(Clone, Debug)]
pub struct RuleSet {
    pub(crate) rules: Rules,
    /// Every revision of the rules, the latest first, if there are several.
    pub(crate) revisions: Arc<[Rules]>,
    pub(crate) dialect: Dialect,
    pub(crate) registry: Registry,
    pub(crate) book: Option<Arc<dyn ScenarioBook>>,
    pub(crate) introduction: Arc<[String]>,
    pub(crate) primer: Arc<[String]>,
    pub(crate) wording: Wording,
}

/// The points on which rule sets differ outside the engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dialect {
    /// Whether it is an edition of the course's game, which must do what the course's program does.
    /// It then has no extra commands and no saves, takes no comments or UTF-16, and cuts a refusal
    /// down to its headline in the transcript view.
    pub is_course_edition: bool,
    /// Whether the player catches suns.
    pub has_catching: bool,
    /// Whether the transcript view has a `Score:` line, and tells the record after a win.
    pub shows_score: bool,
    pub(crate) zombie_parameter: &'static str,
    pub(crate) record_book: Option<RecordBook>,
    pub(crate) ranks_losses: bool,
}

/// Where a rule set keeps its records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RecordBook {
    /// The profile, in which only unassisted wins count.
    Profile,
    /// The course's `record.txt`, in which any win counts.
    Course,
    /// The same file as the 2026-27 edition keeps it: it must exist, and any ending counts.
    Required,
}

impl Dialect {
    const STANDARD: Self = Self {
        is_course_edition: false,
        has_catching: true,
        shows_score: false,
        zombie_parameter: "<zombie>",
        record_book: Some(RecordBook::Profile),
        ranks_losses: false,
    };

    pub(crate) const COURSE_2: Self = Self {
        is_course_edition: true,
        zombie_parameter: "<idx>",
        record_book: None,
        ..Self::STANDARD
    };

    const COURSE_3: Self =
        Self { shows_score: true, record_book: Some(RecordBook::Course), ..Self::COURSE_2 };

    /// Whether records are kept in the course's `record.txt`.
    pub fn has_record_file(&self) -> bool {
        self.record_book.is_some_and(|book| book != RecordBook::Profile)
    }

    /// Whether a game cannot start without that file, and any ending can set a record in it.
    pub(crate) fn requires_record_file(&self) -> bool {
        self.record_book == Some(RecordBook::Required)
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
        Self::for_course(Rules::course())
    }

    /// `course-3`, the course's third assignment.
    pub fn course_3() -> Self {
        Self::speaking(Rules::course().named("course-3", 1), Dialect::COURSE_3)
            .with_wording(course::quote_bad_position)
    }

    pub(crate) fn speaking(rules: Rules, dialect: Dialect) -> Self {
        Self {
            registry: commands::registry(&rules, &dialect),
            rules,
            dialect,
            revisions: Arc::default(),
            book: None,
            introduction: Arc::default(),
            primer: Arc::default(),
            wording: Wording::default(),
        }
    }

    /// Keeps an earlier revision of its rules, so that saves under that one still open and its
    /// records still show. New games get the latest.
    #[must_use]
    pub fn with_earlier_revision(mut self, earlier: Rules) -> Self {
        let known = self.revisions().map(|known| known.rules);
        self.revisions = known.chain([earlier]).collect();
        self
    }

    /// This rule set under each revision of its rules, the latest first.
    pub fn revisions(&self) -> impl Iterator<Item = Self> {
        let own = self.revisions.is_empty().then_some(&self.rules);
        own.into_iter().chain(&*self.revisions).map(|it| Self { rules: it.clone(), ..self.clone() })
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

    /// Sets the sentences on its own rules that a player needs who cannot read the manual.
    #[must_use]
    pub fn with_primer(mut self, sentences: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.primer = sentences.into_iter().map(|it| printable(it.as_ref()).into_owned()).collect();
        self
    }

    /// Those sentences.
    pub fn primer(&self) -> &[String] {
        &self.primer
    }

    /// Removes the command called `name`, where the rules leave it nothing to do.
    #[must_use]
    pub fn without_command(mut self, name: &str) -> Self {
        self.registry.remove(|spec| spec.name.eq_ignore_ascii_case(name));
        self.dialect.has_catching &= !name.eq_ignore_ascii_case(commands::CATCH);
        self
    }

    /// Declares that there is nothing to catch, so that no frontend offers to.
    #[must_use]
    pub fn without_catching(self) -> Self {
        self.without_command(commands::CATCH)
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

    /// Whether its game on the date's seed is that day's run. A scenario is the same on every day.
    pub fn has_daily_run(&self) -> bool {
        !self.dialect.is_course_edition && self.rules.scenario().is_none()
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

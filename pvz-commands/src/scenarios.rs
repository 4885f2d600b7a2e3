//! Rule sets that are many games, each described by a text.

use std::{fmt, sync::Arc};

use pvz_core::{Kind, Rules};

use crate::{
    CommandError, Date, ErrorKind, FileKind, RuleSet, args::unknown_word, decode, printable,
};

/// The largest scenario. Each character counts as one byte, so that a scenario has the same size in
/// any encoding, and in a save.
pub const MAX_SCENARIO_BYTES: usize = 256 << 10;
/// The largest file that can hold a scenario, after a byte order mark. A frontend need not read on.
pub const MAX_SCENARIO_FILE_BYTES: usize = 4 * (MAX_SCENARIO_BYTES + 1);

/// A format for scenarios, with those that come built in. Give it to [`RuleSet::with_scenarios`].
pub trait ScenarioBook: Send + Sync + 'static {
    /// The built-in scenarios, in the order in which a player is led through them.
    fn listings(&self) -> &[Listing];

    /// A puzzle for each day, from a Monday, in whole weeks. After the last they begin again.
    fn daily_puzzles(&self) -> &[Listing] {
        &[]
    }

    /// The rules that `text` describes. They keep it as their [`Scenario`](pvz_core::Scenario)'s source,
    /// have the name and revision of the rule set, and have no order that it lacks.
    ///
    /// # Errors
    ///
    /// The first thing that is wrong with it.
    fn read(&self, text: &str) -> Result<Rules, Mistake>;
}

impl fmt::Debug for dyn ScenarioBook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("ScenarioBook")
    }
}

/// A built-in scenario.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listing {
    /// The word that names it.
    pub id: &'static str,
    /// The series that it is in, such as "campaign".
    pub group: &'static str,
    /// Its title.
    pub name: String,
    /// What the player should notice.
    pub about: String,
    /// The most turns that earn every star.
    pub par: Option<u32>,
    /// Its text.
    pub source: &'static str,
    /// What is told once it is won, if it ends a chapter.
    pub epilogue: Option<&'static str>,
    /// The name of the rule set to go on to once it is won, if that is not the next scenario.
    pub leads_to: Option<&'static str>,
    /// Whether it teaches one idea, on the way to the puzzles.
    pub is_lesson: bool,
    /// How hard it is, from 1, if it is a proved puzzle.
    pub grade: Option<u8>,
    /// Such a puzzle's answer: the plants that every win buys, with their rows. They leave too little for another.
    pub answer: Vec<(&'static Kind, i8)>,
}

impl Listing {
    /// A listing that has its id for a name, and no par.
    pub fn new(id: &'static str, group: &'static str, source: &'static str) -> Self {
        Self {
            id,
            group,
            name: id.to_owned(),
            about: String::new(),
            par: None,
            source,
            epilogue: None,
            leads_to: None,
            is_lesson: false,
            grade: None,
            answer: Vec::new(),
        }
    }
}

/// What is wrong with the text of a scenario. It is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct Mistake {
    line: usize,
    cause: String,
}

impl Mistake {
    /// A mistake on a `line`, counted from 1.
    pub fn new(line: usize, cause: impl AsRef<str>) -> Self {
        Self { line, cause: printable(cause.as_ref()).into_owned() }
    }
}

impl RuleSet {
    /// Lets these commands play any scenario in the format of `book`.
    #[must_use]
    pub fn with_scenarios(mut self, book: impl ScenarioBook) -> Self {
        self.book = Some(Arc::new(book));
        self.dialect.record_book = None;
        crate::commands::offer_scenarios(&mut self.registry);
        self
    }

    /// Whether it reads scenarios.
    pub fn has_scenarios(&self) -> bool {
        self.book.is_some()
    }

    /// The built-in scenarios, if it has any.
    pub fn listings(&self) -> &[Listing] {
        self.book.as_ref().map_or(&[], |book| book.listings())
    }

    /// A puzzle for each day, from a Monday, if it has any. They are not among the listings.
    pub fn daily_puzzles(&self) -> &[Listing] {
        self.book.as_ref().map_or(&[], |book| book.daily_puzzles())
    }

    /// This rule set, playing the puzzle of `date`, if it has one. A game of it counts as that
    /// day's if it has the date's [seed](Date::seed).
    pub fn daily_puzzle(&self, date: Date) -> Option<Self> {
        self.playing(self.listing_of_day(date)?.source.as_bytes()).ok()
    }

    pub(crate) fn listing_of_day(&self, date: Date) -> Option<&Listing> {
        let all = self.daily_puzzles();
        all.get(date.days_since_monday().checked_rem(all.len())?)
    }

    /// The proved puzzle that these rules are, whether it is listed or is some day's.
    pub fn puzzle(&self) -> Option<&Listing> {
        let source = &self.rules().scenario()?.source;
        let daily = || self.daily_puzzles().iter().find(|listing| listing.source == source);
        self.listing().or_else(daily).filter(|listing| listing.grade.is_some())
    }

    /// The built-in scenario that these rules are, if they are one to the letter.
    pub fn listing(&self) -> Option<&Listing> {
        let source = &self.rules().scenario()?.source;
        self.listings().iter().find(|listing| listing.source == source)
    }

    /// This rule set, playing the built-in scenario `id`.
    ///
    /// # Errors
    ///
    /// If there is none. The error suggests a near one.
    pub fn built_in(&self, id: &str) -> Result<Self, CommandError> {
        let Some(listing) = self.listings().iter().find(|it| it.id.eq_ignore_ascii_case(id)) else {
            let detail = unknown_word(id, self.listings().iter().map(|it| it.id));
            return Err(
                CommandError::new(ErrorKind::InvalidScenario, detail).headed("Unknown scenario")
            );
        };
        self.read_scenario(listing.id, listing.source.as_bytes())
    }

    /// This rule set, playing the scenario in `bytes`, which errors call `name`.
    ///
    /// # Errors
    ///
    /// If it is over [`MAX_SCENARIO_BYTES`], is not text, or has a [`Mistake`].
    pub fn read_scenario(&self, name: &str, bytes: &[u8]) -> Result<Self, CommandError> {
        self.playing(bytes).map_err(|mistake| {
            CommandError::new(ErrorKind::InvalidScenario, format!("{name}, {mistake}"))
        })
    }

    /// As [`read_scenario`](Self::read_scenario), for a text that has no name.
    ///
    /// # Errors
    ///
    /// The first thing that is wrong with it.
    pub fn playing(&self, bytes: &[u8]) -> Result<Self, Mistake> {
        let Some(book) = &self.book else {
            return Err(Mistake::new(1, format!("the rule set {} has no scenarios", self.name())));
        };
        let (text, is_garbled) = decode(&bytes[..bytes.len().min(MAX_SCENARIO_FILE_BYTES + 1)]);
        if text.chars().count() > MAX_SCENARIO_BYTES {
            let (kib, characters) = (MAX_SCENARIO_BYTES >> 10, MAX_SCENARIO_BYTES);
            let cause = format!("it is over the limit of {kib} KiB, or {characters} characters");
            return Err(Mistake::new(1, cause));
        }
        if is_garbled {
            let line = text.split('\n').take_while(|line| !line.contains('\u{fffd}')).count() + 1;
            return Err(Mistake::new(line, "this is not UTF-8 text"));
        }
        if let Some(kind) = FileKind::of_text(&text).filter(|kind| *kind != FileKind::Scenario) {
            return Err(Mistake::new(1, format!("this is {}, and not a scenario", kind.noun())));
        }
        Ok(Self { rules: book.read(&text)?, revisions: Arc::default(), ..self.clone() })
    }
}

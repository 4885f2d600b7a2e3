//! What a frontend supplies, and how it wants to be answered.

use pvz_core::JavaRandom;

use crate::{CommandError, Date, Document, NoStorage, RuleSet, Storage, Time, stored::Fault};

pub(crate) struct Host {
    /// The rule sets that a save may ask for.
    pub library: Vec<RuleSet>,
    pub storage: Box<dyn Storage>,
    pub clock: Option<Box<dyn Fn() -> Time + Send>>,
    pub draw_seed: Option<fn() -> i64>,
    pub asks_before_help: bool,
    pub uses_plain_words: bool,
    pub defers_reviews: bool,
    /// Whether its journal holds the game as it stands.
    pub has_journal: bool,
}

impl Host {
    pub fn new(rule_set: RuleSet) -> Self {
        Self {
            library: vec![rule_set],
            storage: Box::new(NoStorage),
            clock: None,
            draw_seed: None,
            asks_before_help: false,
            uses_plain_words: false,
            defers_reviews: false,
            has_journal: false,
        }
    }

    pub fn now(&self) -> Option<Time> {
        self.clock.as_ref().map(|clock| clock())
    }

    pub fn today(&self) -> Option<Date> {
        self.now().map(Time::date)
    }

    /// A seed short enough to tell a friend. With nothing to draw it from, it follows from `digest`.
    pub fn fresh_seed(&self, digest: u64) -> i64 {
        let follower = || JavaRandom::scattered_seed(digest) % 1_000_000_000;
        self.draw_seed.map_or_else(follower, |draw| draw())
    }

    pub fn blame(
        &self,
        action: &str,
        document: Document<'_>,
    ) -> impl FnOnce(Fault) -> CommandError {
        move |fault| fault.while_trying_to(action, &self.storage.describe(document))
    }
}

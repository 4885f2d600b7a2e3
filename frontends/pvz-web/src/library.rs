//! The games on offer, and the ways in which one is opened.

use std::sync::LazyLock;

use pvz_bot::DeferredHint;
use pvz_commands::{CommandError, Controller, ErrorKind, Notice, Response, RuleSet, unknown_word};
use pvz_core::Level;

use crate::storage::{File, GameStorage, PlayerData, StoredText};

/// What errors call a link.
pub const LINK: &str = "the link";

/// The course's rule sets are left out: they have no saves, so a reload would lose them.
static RULE_SETS: LazyLock<Vec<RuleSet>> = LazyLock::new(|| {
    let with_saves =
        pvz_games::rule_sets().into_iter().filter(|it| !it.dialect().is_course_edition);
    with_saves.map(|it| it.with_command(DeferredHint)).collect()
});

pub fn rule_sets() -> &'static [RuleSet] {
    &RULE_SETS
}

pub fn rule_set(name: &str) -> Result<&'static RuleSet, CommandError> {
    rule_sets().iter().find(|it| it.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
        let detail = unknown_word(name, rule_sets().iter().map(RuleSet::name));
        CommandError::new(ErrorKind::InvalidCommand, detail).headed("Unknown rules")
    })
}

/// The rule set that reads scenarios.
pub fn adventure() -> &'static RuleSet {
    rule_sets().iter().find(|it| it.has_scenarios()).unwrap_or(&rule_sets()[0])
}

/// Where a game comes from.
#[derive(Clone, Debug)]
pub enum Origin {
    /// A game with this level, seed and rank.
    New(RuleSet, Level, i64, u8),
    Save(File),
    /// A position that has come by a link.
    Link(Vec<u8>),
    /// A game that only this tab has kept, as a save.
    Unstored(String),
    Journal(StoredText),
}

/// A game with a journal of its own, so that opening one never touches another.
pub struct Opened {
    pub controller: Controller,
    pub storage: GameStorage,
    pub notices: Vec<Notice>,
}

impl Origin {
    pub fn scenario(rule_set: RuleSet) -> Self {
        Self::New(rule_set, Level::default(), 0, 0)
    }

    /// A save that errors call `name`.
    pub fn save(name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        Self::Save(File { name: name.to_owned(), bytes: bytes.into() })
    }

    pub fn open(self, data: &PlayerData) -> Result<Opened, CommandError> {
        let journal = if let Self::Journal(stored) = &self { Some(stored.clone()) } else { None };
        let storage = GameStorage::new(data, journal);
        let mut controller = Controller::new(rule_sets()[0].clone(), Level::default(), 0)
            .with_rule_sets(rule_sets().iter().cloned())
            .with_storage(storage.clone())
            .with_clock(data.clock);
        controller.defer_reviews();
        let Response { reply, notices, .. } = match self {
            Self::New(rule_set, level, seed, rank) => {
                let started = controller.start(rule_set, level, seed);
                if rank > 0 {
                    controller.choose_rank(rank).reply?;
                }
                started
            }
            Self::Journal(stored) => controller.resume("the game", stored.text.as_bytes()),
            Self::Unstored(save) => controller.resume("the game", save.as_bytes()),
            Self::Link(bytes) => {
                storage.bring(File { name: LINK.to_owned(), bytes });
                controller.load_from_link(LINK)
            }
            Self::Save(file) => {
                let name = file.name.clone();
                storage.bring(file);
                controller.load(&name)
            }
        };
        reply.map(|_| Opened { controller, storage, notices })
    }
}

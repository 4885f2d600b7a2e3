//! Where a game comes from. With a seed, an origin gives its first position.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::Path,
};

use pvz_adventure::ScenarioFile;
use pvz_commands::{Controller, MAX_SAVE_BYTES, MAX_SCENARIO_FILE_BYTES, MemoryStorage, RuleSet};
use pvz_core::{Game, GameStatus, Level};
use serde::{Deserialize, Serialize};

use crate::{
    error::Error,
    vocabulary::{self, ADVENTURE},
};

/// The training battles are those of the generator's even seeds, and the test battles of its odd ones.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub enum Split {
    #[default]
    Train,
    Test,
}

impl Split {
    fn seed_of(self, battle: i64) -> u64 {
        battle.cast_unsigned() << 1 | self as u64
    }
}

/// A `label` is the id or the path of a scenario, if it has one.
#[derive(Debug)]
pub enum Origin {
    Rules { rule_set: RuleSet, level: Level, label: Option<String> },
    Drawn { level: Level, split: Split },
    Saved { name: String, bytes: Vec<u8>, game: Box<Game>, label: Option<String> },
}

impl Origin {
    pub fn of_rules(rule_set: RuleSet, level: Level) -> Self {
        Self::Rules { label: id_of(&rule_set), rule_set, level }
    }

    /// The built-in scenario with an id, or else the file with that path.
    pub fn of_name(path: &Path) -> Result<Self, Error> {
        let (host, name) = (vocabulary::rule_set(ADVENTURE)?, path.to_string_lossy());
        match host.built_in(&name) {
            Err(_) if name.contains(['.', '/', '\\']) || path.is_file() => {
                Self::of_scenario(Some(name.into_owned()), &read(path, MAX_SCENARIO_FILE_BYTES)?)
            }
            built_in => Ok(Self::of_rules(built_in?, Level::default())),
        }
    }

    pub fn of_scenario(label: Option<String>, bytes: &[u8]) -> Result<Self, Error> {
        let name = label.as_deref().unwrap_or("the scenario");
        let rule_set = vocabulary::rule_set(ADVENTURE)?.read_scenario(name, bytes)?;
        Ok(Self::Rules { rule_set, level: Level::default(), label })
    }

    pub fn of_save_file(path: &Path) -> Result<Self, Error> {
        Self::of_save(path.to_string_lossy().into_owned(), read(path, MAX_SAVE_BYTES)?)
    }

    pub fn of_save(name: String, bytes: Vec<u8>) -> Result<Self, Error> {
        let loaded = load(&name, &bytes)?;
        let label = id_of(loaded.session().rule_set());
        Ok(Self::Saved { game: Box::new(loaded.game().clone()), label, name, bytes })
    }

    #[inline]
    pub fn start(&self, seed: i64) -> Result<Game, Error> {
        Ok(match self {
            Self::Rules { rule_set, level, .. } => Game::new(rule_set.rules(), *level, seed),
            Self::Drawn { level, split } => {
                let rules = pvz_adventure::drawn_battle(*level, split.seed_of(seed))?;
                Game::new(&rules, Level::default(), seed)
            }
            Self::Saved { game, .. } => Game::clone(game),
        })
    }

    /// A controller of the game that [`start`](Self::start) gives, which can save it.
    pub fn controller(&self, seed: i64) -> Result<Controller, Error> {
        match self {
            Self::Rules { rule_set, level, .. } => {
                Ok(Controller::new(rule_set.clone(), *level, seed))
            }
            Self::Drawn { level, split } => {
                let file = ScenarioFile::drawn(*level, split.seed_of(seed));
                Self::of_scenario(None, file.to_string().as_bytes())?.controller(seed)
            }
            Self::Saved { name, bytes, .. } => load(name, bytes),
        }
    }

    /// How hard it is, if it is a proved puzzle.
    pub fn grade(&self) -> Option<u8> {
        let Self::Rules { rule_set, .. } = self else { return None };
        rule_set.puzzle()?.grade
    }

    /// What a game of it is called: by its id or path, or else its title, or else its rules.
    pub fn name_of<'a>(&'a self, game: &'a Game) -> &'a str {
        let label = match self {
            Self::Rules { label, .. } | Self::Saved { label, .. } => label.as_ref(),
            Self::Drawn { .. } => None,
        };
        let title = game.rules().scenario().map(|scenario| &scenario.title);
        label.or(title).map_or(game.rules().name(), String::as_str)
    }
}

fn id_of(rule_set: &RuleSet) -> Option<String> {
    rule_set.listing().map(|listing| listing.id.to_owned())
}

fn load(name: &str, bytes: &[u8]) -> Result<Controller, Error> {
    let storage = MemoryStorage::default();
    storage.set(name, bytes);
    let mut controller = Controller::new(RuleSet::standard(), Level::default(), 0)
        .with_rule_sets(pvz_games::rule_sets())
        .with_storage(storage);
    controller.load(name).reply?;
    Ok(controller)
}

/// Reads enough to tell that a file is over `limit`. Opening a named pipe would wait for ever.
fn read(path: &Path, limit: usize) -> Result<Vec<u8>, Error> {
    let attempt = || {
        if !fs::metadata(path)?.is_file() {
            return Err(io::Error::other("it is not a regular file"));
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    attempt().map_err(|cause| Error::Unreadable { name: path.display().to_string(), cause })
}

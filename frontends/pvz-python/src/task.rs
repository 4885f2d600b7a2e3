//! A game to be learned: its rules, level, actions and observations. Episodes share it.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::Path,
};

use pvz_commands::{MAX_SCENARIO_FILE_BYTES, RuleSet};
use pvz_core::{Game, Level};

use crate::{
    actions::Actions,
    error::Error,
    observation::{Planes, Scalars},
    vocabulary::Vocabulary,
};

/// Where a scenario comes from.
#[derive(Clone, Copy, Debug)]
pub enum Source<'a> {
    /// The id of a built-in one, or else the path of a file.
    Name(&'a Path),
    Text(&'a str),
}

#[derive(Debug)]
pub struct Task {
    pub rule_set: RuleSet,
    pub level: Level,
    pub auto_catch: bool,
    pub actions: Actions,
    pub planes: Planes,
    pub scalars: Scalars,
}

impl Task {
    pub fn new(
        rules: &str,
        level: Option<&str>,
        scenario: Option<Source<'_>>,
        auto_catch: bool,
    ) -> Result<Self, Error> {
        let mut vocabulary = Vocabulary::named(rules)?;
        let host = pvz_games::rule_sets().into_iter().find(|known| known.name() == rules);
        let is_its_own = |it: &RuleSet| it.rules().revision() == vocabulary.revision.unwrap_or(1);
        let host = host.and_then(|host| host.revisions().find(is_its_own));
        let host = host.expect("every vocabulary is that of a stock rule set");
        let not_taken = |option| Err(Error::NotTaken { rules: host.name(), option });
        let level = match level {
            None => Level::default(),
            Some(_) if host.has_scenarios() => return not_taken("level"),
            Some(name) => {
                name.parse().map_err(|_| Error::unknown("level", name, "easy, hard, insane"))?
            }
        };
        let rule_set = match scenario {
            None => host,
            Some(_) if !host.has_scenarios() => return not_taken("scenario"),
            Some(Source::Name(name)) => open(&host, name)?,
            Some(Source::Text(text)) => host.read_scenario("the scenario", text.as_bytes())?,
        };

        let opening = Game::new(rule_set.rules(), level, 0);
        vocabulary.learn_from(&opening);
        let has_catching = rule_set.dialect().has_catching;
        Ok(Self {
            actions: Actions::new(&opening, &vocabulary.plants, has_catching && !auto_catch),
            planes: Planes::new(&vocabulary, &opening),
            scalars: Scalars::new(&vocabulary, &opening),
            auto_catch: has_catching && auto_catch,
            rule_set,
            level,
        })
    }

    pub fn start(&self, seed: i64) -> Game {
        Game::new(self.rule_set.rules(), self.level, seed)
    }
}

fn open(host: &RuleSet, path: &Path) -> Result<RuleSet, Error> {
    let name = path.to_string_lossy();
    match host.built_in(&name) {
        Err(_) if name.contains(['.', '/', '\\']) || path.is_file() => match read(path) {
            Ok(bytes) => Ok(host.read_scenario(&name, &bytes)?),
            Err(cause) => Err(Error::Unreadable { name: name.into_owned(), cause }),
        },
        built_in => Ok(built_in?),
    }
}

/// Reads enough to tell that a file is too large. Opening a named pipe would wait for ever.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_SCENARIO_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

//! The games that an environment draws from, as its keywords describe them.

use std::{
    num::NonZeroU64,
    path::PathBuf,
    sync::{Arc, OnceLock},
};

use pvz_commands::RuleSet;
use pvz_core::{Game, GameStatus, Level};

use crate::{
    error::Error,
    origin::{Origin, Split},
    placing::Placing,
    task::Format,
    vocabulary::{self, ADVENTURE, BATTLES, CAMPAIGN},
};

/// A limit up to this has the first position of each game kept, which takes about 3 kB.
const MOST_KEPT: u64 = 10_000;

#[derive(Clone, Debug)]
pub enum Scenario {
    /// The id of a built-in one, or else the path of a file.
    Name(PathBuf),
    Text(String),
}

#[derive(Clone, Debug, Default)]
pub struct Keywords {
    pub level: Option<String>,
    pub scenarios: Option<Vec<Scenario>>,
    pub split: Option<String>,
    pub num_battles: Option<i64>,
}

#[derive(Debug)]
pub struct Source {
    /// There is at least one.
    pub origins: Vec<Arc<Origin>>,
    /// If there is one, the seeds that are drawn are below it.
    pub limit: Option<NonZeroU64>,
    /// By seed, those that have been drawn.
    openings: Vec<OnceLock<Box<Game>>>,
}

impl Source {
    pub fn new(format: &Format, keywords: Keywords) -> Result<Self, Error> {
        let Keywords { level, scenarios, split, num_battles } = keywords;
        let rules = format.rules.as_str();
        let rule_set = vocabulary::rule_set(rules)?;
        let misplaced = [
            ("level", level.is_some() && rules == ADVENTURE),
            ("scenario", scenarios.is_some() && rules != ADVENTURE),
            ("split", split.is_some() && rules != BATTLES),
            ("num_battles", num_battles.is_some() && rules != BATTLES),
        ];
        if let Some((option, _)) = misplaced.into_iter().find(|(_, is_misplaced)| *is_misplaced) {
            return Err(Error::NotTaken { rules: rules.to_owned(), option });
        }
        let level = level.as_deref().map_or(Ok(Level::default()), parse_level)?;
        match scenarios {
            Some(scenarios) => Self::of_scenarios(&scenarios),
            None if rules == ADVENTURE => Self::of_campaign(&rule_set),
            None if rules == BATTLES => Self::of_battles(level, split.as_deref(), num_battles),
            None => Ok(Self::of(Origin::of_rules(rule_set, level))),
        }
    }

    pub fn of(origin: Origin) -> Self {
        Self::among(vec![Arc::new(origin)], None)
    }

    pub fn among(origins: Vec<Arc<Origin>>, limit: Option<NonZeroU64>) -> Self {
        let kept = limit.map(u64::from).filter(|limit| *limit <= MOST_KEPT).unwrap_or(0);
        Self { origins, limit, openings: vec![OnceLock::new(); kept as usize] }
    }

    /// Reading its files takes far longer than starting a game, so they are read once.
    fn of_campaign(host: &RuleSet) -> Result<Self, Error> {
        static ORIGINS: OnceLock<Vec<Arc<Origin>>> = OnceLock::new();
        if let Some(origins) = ORIGINS.get() {
            return Ok(Self::among(origins.clone(), None));
        }
        let listings = host.listings().iter().filter(|it| CAMPAIGN.contains(&it.group));
        let names = Vec::from_iter(listings.map(|listing| Scenario::Name(listing.id.into())));
        Self::of_scenarios(&names).inspect(|source| _ = ORIGINS.set(source.origins.clone()))
    }

    fn of_scenarios(scenarios: &[Scenario]) -> Result<Self, Error> {
        if scenarios.is_empty() {
            return Err(Error::NoScenario);
        }
        let open = |scenario: &Scenario| {
            let origin = match scenario {
                Scenario::Name(name) => Origin::of_name(name)?,
                Scenario::Text(text) => Origin::of_scenario(None, text.as_bytes())?,
            };
            Placing::check(origin.start(0)?.rules())?;
            Ok(Arc::new(origin))
        };
        Ok(Self::among(scenarios.iter().map(open).collect::<Result<_, Error>>()?, None))
    }

    fn of_battles(level: Level, split: Option<&str>, count: Option<i64>) -> Result<Self, Error> {
        let split = match split {
            None | Some("train") => Split::Train,
            Some("test") => Split::Test,
            Some(other) => return Err(Error::unknown("split", other, "train, test")),
        };
        // As in Procgen, 0 sets no limit.
        let limit = count.map_or(Ok(0), |it| it.try_into().map_err(|_| Error::BattleCount(it)))?;
        Ok(Self::among(vec![Arc::new(Origin::Drawn { level, split })], NonZeroU64::new(limit)))
    }

    /// The seed of a game, from a scattered one.
    #[inline]
    pub fn limited(&self, scattered: i64) -> i64 {
        self.limit.map_or(scattered, |limit| (scattered.cast_unsigned() % limit).cast_signed())
    }

    /// Whether each game is generated afresh. Any other takes a small part of that time to start.
    pub fn is_slow(&self) -> bool {
        self.openings.is_empty() && matches!(*self.origins[0], Origin::Drawn { .. })
    }

    /// The first position of a game.
    #[inline]
    pub fn start(&self, seed: i64) -> Result<Game, Error> {
        let kept = usize::try_from(seed).ok().and_then(|seed| self.openings.get(seed));
        if let Some(game) = kept.and_then(OnceLock::get) {
            return Ok(Game::clone(game));
        }
        let game = self.origin(seed).start(seed)?;
        if let Some(kept) = kept {
            _ = kept.set(Box::new(game.clone()));
        }
        Ok(game)
    }

    /// Seeds in a row go through the origins in order.
    #[inline]
    pub fn origin(&self, seed: i64) -> &Arc<Origin> {
        &self.origins[seed.rem_euclid(self.origins.len() as i64) as usize]
    }
}

pub fn parse_level(name: &str) -> Result<Level, Error> {
    name.parse().map_err(|_| Error::unknown("level", name, "easy, hard, insane"))
}

//! A save: how a game began, and what was done.

use pvz_core::{Game, GameStatus, Level};
use serde::{Deserialize, Serialize};

use super::{fault::Fault, file_kind::FileKind, reading::read_text};
use crate::{
    Assistance, Date, Document, MAX_LINE_BYTES, RuleSet, Storage, Time,
    identity::{GameId, Trail},
    parse_move_in,
    playthrough::Playthrough,
    printable,
    text::quoted,
    timeline::{Entry, Timeline},
};

/// The largest save that is read or written.
pub const MAX_SAVE_BYTES: usize = 16 << 20;

const KIND: FileKind = FileKind::Save;
/// Version 2 adds `scenario`, and version 3 the game's identity.
const VERSION: u64 = 3;
const MAX_SETTINGS: usize = 64;
/// How versions 1 and 2 number an attempt at a daily game, among their moves.
const OLD_ATTEMPT: &str = "setting: daily-attempt=";
const NO_SCENARIO: &str = "it lacks its \"scenario\"";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SaveFile {
    format: String,
    version: u64,
    #[serde(default)]
    pub id: GameId,
    pub rules: String,
    revision: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scenario: Option<String>,
    level: String,
    pub seed: i64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    opened: Option<Date>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    attempt: Option<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub by_link: bool,
    /// Only the profile's own copies have it, so that one position always gives the same save.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub played: Option<Time>,
    pub assisted_by: Option<Assistance>,
    pub digest: String,
    pub moves: Vec<String>,
    /// It is left out of the file where it follows from the moves.
    #[serde(default, skip_serializing_if = "Trail::is_empty")]
    pub trail: Trail,
}

impl SaveFile {
    pub fn of(playthrough: &Playthrough, played: Option<Time>) -> Self {
        let game = playthrough.game();
        Self {
            format: KIND.format().to_owned(),
            version: VERSION,
            id: playthrough.id,
            scenario: game.rules().scenario().map(|scenario| scenario.source.clone()),
            rules: game.rules().name().to_owned(),
            revision: game.rules().revision(),
            level: game.level().to_string(),
            seed: game.seed(),
            opened: playthrough.opened,
            attempt: playthrough.attempt,
            by_link: playthrough.came_by_link,
            played,
            assisted_by: playthrough.assistance,
            digest: digest(game),
            moves: playthrough.timeline.past().iter().map(Entry::to_string).collect(),
            trail: playthrough.trail.clone(),
        }
    }

    pub fn parse(text: &str) -> Result<Self, Fault> {
        Ok(Self::parse_as_written(text)?.migrated(None))
    }

    /// It is not fit for use until it is [`migrated`](Self::migrated).
    pub(super) fn parse_as_written(text: &str) -> Result<Self, Fault> {
        KIND.check(text, VERSION)?;
        let mut save: Self = serde_json::from_str(text)?;
        if save.version == 2 && save.scenario.is_none() {
            return Err(Fault::Damaged(NO_SCENARIO.to_owned()));
        }
        if save.trail.is_empty() {
            save.trail = Trail::of_moves(&save.moves);
        }
        Ok(save)
    }

    /// In the newest version. An older one is taken to have been played when it was `added`.
    pub(super) fn migrated(mut self, added: Option<Time>) -> Self {
        if self.version < VERSION {
            self.attempt =
                self.moves.iter().rev().find_map(|it| it.strip_prefix(OLD_ATTEMPT)?.parse().ok());
            self.moves.retain(|line| !line.starts_with(OLD_ATTEMPT));
            self.opened = self.attempt.and(Date::of_seed(self.seed));
            (self.version, self.played, self.trail) =
                (VERSION, added, Trail::of_moves(&self.moves));
        }
        if self.id == GameId::default() {
            self.id =
                GameId::of_start(&self.rules, &self.level, self.seed, self.scenario.as_deref());
        }
        self
    }

    pub fn read(storage: &dyn Storage, name: &str) -> Result<Self, Fault> {
        let text = read_text(storage, Document::Save(name), MAX_SAVE_BYTES)?;
        Self::parse(&text.ok_or(Fault::Missing)?)
    }

    /// Writes it under `name`, unless something is there that `library` cannot play.
    pub fn write(
        &self,
        storage: &dyn Storage,
        name: &str,
        library: &[RuleSet],
    ) -> Result<(), Fault> {
        let in_the_way = match read_text(storage, Document::Save(name), MAX_SAVE_BYTES) {
            Ok(Some(old)) if !old.is_empty() => {
                Self::parse(&old).and_then(|old| old.restore(library)).err()
            }
            Err(too_large @ Fault::TooLarge(_)) => Some(too_large),
            other => other.map(|_| None)?,
        };
        if let Some(fault) = in_the_way {
            return Err(Fault::InTheWay(Box::new(fault)));
        }
        Ok(storage.write(Document::Save(name), &self.to_text()?)?)
    }

    pub fn to_text(&self) -> Result<String, Fault> {
        let text = serde_json::to_string_pretty(&self.shortened())? + "\n";
        if text.len() > MAX_SAVE_BYTES {
            return Err(Fault::TooLarge(MAX_SAVE_BYTES));
        }
        Ok(text)
    }

    /// On one line, as a journal starts.
    pub fn to_line(&self) -> Result<String, Fault> {
        Ok(serde_json::to_string(&self.shortened())? + "\n")
    }

    fn shortened(&self) -> Self {
        let is_plain = self.trail == Trail::of_moves(&self.moves);
        Self { trail: if is_plain { Trail::default() } else { self.trail.clone() }, ..self.clone() }
    }

    /// Plays the game over, and checks that it comes out as it did when it was saved.
    pub fn restore(&self, library: &[RuleSet]) -> Result<Playthrough, Fault> {
        let rule_set = match (self.rule_set(library)?, &self.scenario) {
            (known, None) if known.rules().scenario().is_some() => {
                return Err(Fault::Damaged(NO_SCENARIO.to_owned()));
            }
            (known, None) => known,
            (known, Some(text))
                if known.rules().scenario().is_some_and(|own| own.source == *text) =>
            {
                known
            }
            (known, Some(text)) => known
                .playing(text.as_bytes())
                .map_err(|mistake| Fault::Damaged(format!("its scenario, {mistake}")))?,
        };
        let level: Level = self.level.parse().map_err(|error| {
            Fault::Damaged(format!("its level is {}, and {error}", quoted(&self.level)))
        })?;
        let mut timeline = Timeline::new(Game::new(rule_set.rules(), level, self.seed));
        for (line, number) in self.moves.iter().zip(1_usize..) {
            let damaged =
                |why: &str| Fault::Damaged(format!("move {number}, {}, {why}", quoted(line)));
            let entry =
                read_entry(&timeline.now().game, line).ok_or_else(|| damaged("is not a move"))?;
            timeline.push(entry, &mut ()).map_err(|why| damaged(&format!("is refused: {why}")))?;
            if timeline.now().settings.len() > MAX_SETTINGS {
                return Err(damaged(&format!("is over the limit of {MAX_SETTINGS} settings")));
            }
        }
        if !digest(&timeline.now().game).eq_ignore_ascii_case(self.digest.trim()) {
            let why = "its moves do not lead to the game that was saved (the digest differs)";
            return Err(Fault::Unplayable(why.to_owned()));
        }
        let assistance = self.assisted_by.or(timeline.has_cheated().then_some(Assistance::Cheat));
        Ok(Playthrough {
            rule_set,
            timeline,
            assistance,
            id: self.id,
            trail: self.trail.clone(),
            opened: self.opened,
            attempt: self.attempt.filter(|number| *number > 0),
            came_by_link: self.by_link,
        })
    }

    fn rule_set(&self, library: &[RuleSet]) -> Result<RuleSet, Fault> {
        let is_named = |known: &&RuleSet| known.name().eq_ignore_ascii_case(self.rules.trim());
        let mut named = library.iter().filter(is_named).flat_map(RuleSet::revisions);
        named.find(|known| known.rules().revision() == self.revision).ok_or_else(|| {
            let (name, revision) = (quoted(&self.rules), self.revision);
            Fault::Unplayable(format!(
                "it needs revision {revision} of the rule set {name}, which this program lacks"
            ))
        })
    }
}

pub(super) fn digest(game: &Game) -> String {
    format!("{:016x}", game.digest())
}

fn read_entry(game: &Game, line: &str) -> Option<Entry> {
    let (mark, rest) = line.split_once(':').unwrap_or_default();
    match mark.trim().to_ascii_lowercase().as_str() {
        "auto" => {
            parse_move_in(game, rest).filter(|it| game.duration(*it) == 0).map(Entry::Automatic)
        }
        "setting" => {
            let (name, value) = rest.split_once('=')?;
            let is_plain = rest.len() <= MAX_LINE_BYTES && printable(rest) == rest;
            is_plain.then(|| Entry::Setting(name.trim().into(), value.trim().into()))
        }
        _ => parse_move_in(game, line).map(Entry::Move),
    }
}

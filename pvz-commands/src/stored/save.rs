use pvz_core::{Game, GameStatus, Level};
use serde::{Deserialize, Serialize};

use super::{fault::Fault, file_kind::FileKind, reading::read_text};
use crate::{
    Assistance, Document, MAX_LINE_BYTES, RuleSet, Storage, command_line, parse_move_in, printable,
    text::quoted,
    timeline::{Entry, Timeline},
};

/// The largest save that is read or written.
pub const MAX_SAVE_BYTES: usize = 16 << 20;

const KIND: FileKind = FileKind::Save;
/// Version 2 adds `scenario`. A save without one stays at 1, which every release opens.
const VERSION: u64 = 2;
const MAX_SETTINGS: usize = 64;

/// A game as it is stored: how it began, and what was done.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SaveFile {
    format: String,
    version: u64,
    rules: String,
    revision: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    scenario: Option<String>,
    level: String,
    seed: i64,
    pub assisted_by: Option<Assistance>,
    pub digest: String,
    pub moves: Vec<String>,
}

/// A game that has been played over from a save.
pub(crate) struct Restored {
    pub rule_set: RuleSet,
    pub timeline: Timeline,
    pub assistance: Option<Assistance>,
}

impl SaveFile {
    pub fn of(timeline: &Timeline, assistance: Option<Assistance>) -> Self {
        let game = &timeline.now().game;
        let scenario = game.rules().scenario().map(|scenario| scenario.source.clone());
        Self {
            format: KIND.format().to_owned(),
            version: if scenario.is_some() { VERSION } else { 1 },
            scenario,
            rules: game.rules().name().to_owned(),
            revision: game.rules().revision(),
            level: game.level().to_string(),
            seed: game.seed(),
            assisted_by: assistance,
            digest: digest(game),
            moves: timeline.past().iter().map(write_entry).collect(),
        }
    }

    pub fn parse(text: &str) -> Result<Self, Fault> {
        // This release writes version 2 only with a scenario, so any other is from a later one.
        let newest = if text.contains("\"scenario\"") { VERSION } else { 1 };
        KIND.check(text, newest)?;
        Ok(serde_json::from_str(text)?)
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

    /// Whether `earlier` is this game, as it is or as it was some moves ago.
    pub fn passes_through(&self, earlier: &Self) -> bool {
        let start = |it: &Self| (it.seed, it.revision, it.assisted_by);
        start(self) == start(earlier)
            && self.moves.starts_with(&earlier.moves)
            && (&self.rules, &self.level, &self.scenario)
                == (&earlier.rules, &earlier.level, &earlier.scenario)
    }

    pub fn to_text(&self) -> Result<String, Fault> {
        let text = serde_json::to_string_pretty(self)? + "\n";
        if text.len() > MAX_SAVE_BYTES {
            return Err(Fault::TooLarge(MAX_SAVE_BYTES));
        }
        Ok(text)
    }

    /// Plays the game over, and checks that it comes out as it did when it was saved.
    pub fn restore(&self, library: &[RuleSet]) -> Result<Restored, Fault> {
        let rule_set = match (self.rule_set(library)?, &self.scenario) {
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
        Ok(Restored { rule_set, timeline, assistance })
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

pub(super) fn write_entry(entry: &Entry) -> String {
    match entry {
        Entry::Move(chosen) => command_line(*chosen),
        Entry::Automatic(chosen) => format!("auto: {}", command_line(*chosen)),
        Entry::Setting(name, value) => format!("setting: {name}={value}"),
    }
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

//! One file with all that a player has, to take from one device or frontend to another.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Games, Part, Profile, Report, Unfinished, storing};
use crate::{
    CommandError, RuleSet, Storage, count,
    stored::{Fault, FileKind, SaveFile, reading::text_within},
};

/// The largest export that is read. It leaves room for one that an editor has saved in its own way.
pub const MAX_EXPORT_BYTES: usize = 64 << 20;
/// The room for games and scenarios in one that is written.
const ROOM: usize = 16 << 20;
/// The most unfinished games in one, and the most scenarios.
const MAX_ITEMS: usize = 2000;
const KIND: FileKind = FileKind::Export;
/// Version 2 adds `daily`, and version 3 `runs` and `past`.
const VERSION: u64 = 3;

/// Each part is a whole document with a version of its own, so that one can fail alone.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ExportFile<'a> {
    format: String,
    version: u64,
    #[serde(borrow)]
    progress: Option<&'a RawValue>,
    records: Option<&'a RawValue>,
    daily: Option<&'a RawValue>,
    runs: Option<&'a RawValue>,
    past: Option<&'a RawValue>,
    games: Vec<&'a RawValue>,
    last_game: Option<&'a RawValue>,
    scenarios: Vec<String>,
    settings: BTreeMap<String, String>,
}

/// The text of an export of `profile`, with the preferences in `storage`, and what it holds. It always
/// has the results. The oldest games and scenarios that it has no room for are reported as failures.
///
/// # Errors
///
/// If it could not be written as JSON.
pub fn export(profile: &Profile, storage: &dyn Storage) -> Result<(String, Report), CommandError> {
    write(profile, storage.settings()).map_err(|it| it.while_trying_to("export", "everything"))
}

fn write(profile: &Profile, settings: BTreeMap<String, String>) -> Result<(String, Report), Fault> {
    let (mut report, mut room) = (profile.contents(), ROOM);
    let mut latest_that_fit = |noun: &str, latest_first: Vec<String>| {
        let offered = latest_first.len();
        // A scenario's text grows as it is escaped.
        let size = |text: &String| serde_json::to_string(text).map_or(ROOM, |it| it.len());
        let fits = |text: &String| room.checked_sub(size(text)).map(|left| room = left).is_some();
        let mut kept: Vec<String> = latest_first.into_iter().filter(fits).take(MAX_ITEMS).collect();
        if kept.len() < offered {
            report
                .failures
                .push(too_much().while_trying_to("export", &count(offered - kept.len(), noun)));
        }
        kept.reverse();
        kept
    };
    let games = profile.games().iter().map(|game| game.save.to_line()).collect::<Result<_, _>>()?;
    let games = latest_that_fit("unfinished game", games);
    let last_game = profile.last_game.iter().map(SaveFile::to_line).collect::<Result<_, _>>()?;
    let last_game = latest_that_fit("finished game", last_game);
    let scenarios = latest_that_fit("scenario", profile.scenarios.iter().rev().cloned().collect());
    (report.games, report.finished_games) = (games.len(), last_game.len());
    report.scenarios = scenarios.len();

    let (progress, records) = (profile.progress.to_text()?, profile.records.to_text()?);
    let (daily, past) = (profile.daily.to_text()?, profile.past.to_text()?);
    let runs = profile.runs.to_text()?;
    let file = ExportFile {
        format: KIND.format().to_owned(),
        version: VERSION,
        progress: Some(raw(&progress)?),
        records: Some(raw(&records)?),
        daily: Some(raw(&daily)?),
        runs: Some(raw(&runs)?),
        past: Some(raw(&past)?),
        games: games.iter().map(|it| raw(it)).collect::<Result<_, _>>()?,
        last_game: last_game.first().map(|it| raw(it)).transpose()?,
        scenarios,
        settings,
    };
    Ok((serde_json::to_string_pretty(&file)? + "\n", report))
}

fn raw(text: &str) -> Result<&RawValue, Fault> {
    Ok(serde_json::from_str(text)?)
}

fn too_much() -> Fault {
    let mib = ROOM >> 20;
    Fault::Unplayable(format!(
        "an export holds at most {MAX_ITEMS} games and as many scenarios, in {mib} MiB"
    ))
}

/// Merges what is in `bytes`, which errors call `name`, into what is stored. It takes an export, or
/// one file of results. A game replaces an earlier copy of it only if it can be played under `rule_sets`.
///
/// A part that cannot be read or stored is reported, and the rest still goes in.
///
/// # Errors
///
/// If the file as a whole cannot be read.
pub fn import(
    into: &dyn Storage,
    rule_sets: &[RuleSet],
    name: &str,
    bytes: &[u8],
) -> Result<Report, CommandError> {
    let blame = |fault: Fault| fault.while_trying_to("import", name);
    let text = text_within(bytes, MAX_EXPORT_BYTES).map_err(blame)?;
    let file = parse(&text).map_err(blame)?;
    let own = into.settings();
    for (name, value) in file.settings.iter().filter(|(name, _)| !own.contains_key(*name)) {
        into.offer_setting(name, value);
    }

    let line_ends = text.match_indices('\n').map(|(at, _)| at).collect();
    let mut reader = Reader { name, text: &text, line_ends, failures: Vec::new() };
    let mut profile = Profile {
        progress: reader.part(file.progress),
        records: reader.part(file.records),
        daily: reader.part(file.daily),
        runs: reader.part(file.runs),
        past: reader.part(file.past),
        last_game: file
            .last_game
            .and_then(|it| reader.read("the finished game", it, SaveFile::parse)),
        ..Profile::default()
    };
    for (number, text) in (1..).zip(&file.scenarios) {
        let read = reader.noting(&format!("scenario {number}"), storing::scenario(text));
        profile.scenarios.extend(read);
    }
    let stored = Profile::default().with_games(into);
    let read_game = |text: &str| {
        let game = Unfinished::new(SaveFile::parse(text)?);
        if stored.games().iter().any(|own| game.follows(own) && own.save != game.save) {
            game.save.restore(rule_sets)?;
        }
        Ok(game)
    };
    let numbered = (1..).zip(&file.games);
    let games =
        numbered.filter_map(|(number, it)| reader.read(&format!("game {number}"), it, read_game));
    profile.games = Games::of(Vec::from_iter(games).into_iter().rev(), &profile.past);

    let mut report = profile.store(into);
    report.failures.splice(0..0, reader.failures);
    Ok(report)
}

/// A file of results is read as an export with that one part.
fn parse(text: &str) -> Result<ExportFile<'_>, Fault> {
    let mut file = ExportFile::default();
    match FileKind::of_text(text) {
        Some(FileKind::Progress) => file.progress = Some(raw(text)?),
        Some(FileKind::Records) => file.records = Some(raw(text)?),
        Some(FileKind::Daily) => file.daily = Some(raw(text)?),
        Some(FileKind::Runs) => file.runs = Some(raw(text)?),
        Some(FileKind::Past) => file.past = Some(raw(text)?),
        _ => file = KIND.check(text, VERSION).and_then(|()| Ok(serde_json::from_str(text)?))?,
    }
    if file.games.len().max(file.scenarios.len()) > MAX_ITEMS {
        return Err(too_much());
    }
    Ok(file)
}

/// Reads the parts of one export, and notes those that fail.
struct Reader<'a> {
    name: &'a str,
    text: &'a str,
    line_ends: Vec<usize>,
    failures: Vec<CommandError>,
}

impl Reader<'_> {
    fn part<P: Part>(&mut self, part: Option<&RawValue>) -> P {
        part.and_then(|part| self.read(P::NOUN, part, P::parse)).unwrap_or_default()
    }

    /// `part` is a slice of the text, which gives the line at which it starts.
    fn read<T>(
        &mut self,
        what: &str,
        part: &RawValue,
        parse: impl Fn(&str) -> Result<T, Fault>,
    ) -> Option<T> {
        let start = part.get().as_ptr().addr() - self.text.as_ptr().addr();
        let lines = self.line_ends.partition_point(|end| *end < start);
        self.noting(what, parse(part.get()).map_err(|fault| fault.after_lines(lines)))
    }

    fn noting<T>(&mut self, what: &str, result: Result<T, Fault>) -> Option<T> {
        let blame =
            |fault: Fault| fault.while_trying_to("import", &format!("{what} of {}", self.name));
        result.map_err(|fault| self.failures.push(blame(fault))).ok()
    }
}

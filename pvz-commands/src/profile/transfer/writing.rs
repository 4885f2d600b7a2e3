use serde_json::Value;

use super::{
    collections::{Collection, Collections, Report},
    file::{ExportFile, MAX_ITEMS, scenario_text, too_many},
};
use crate::{
    CommandError, DailyResults, Progress, decode,
    profile::{part::Bests, records::SharedRecords},
    stored::{Fault, SaveFile, read_journal},
};

/// The text of a file with all that is stored. What cannot be read is left out, and reported.
///
/// # Errors
///
/// If it is over [`MAX_EXPORT_BYTES`](super::MAX_EXPORT_BYTES).
pub fn export(from: &dyn Collections) -> Result<(String, Report), CommandError> {
    let mut failures = Vec::new();
    let (progress, results) = bests::<Progress>(from, &mut failures).unzip();
    let (records, scores) = bests::<SharedRecords>(from, &mut failures).unzip();
    let (daily, days) = bests::<DailyResults>(from, &mut failures).filter(|it| it.1 > 0).unzip();
    let journal = |bytes: &[u8]| Ok(serde_json::to_value(read_journal(bytes)?)?);
    let save = |bytes: &[u8]| Ok(serde_json::to_value(SaveFile::parse(&decode(bytes).0)?)?);
    let mut file = ExportFile::default();
    (file.progress, file.records, file.settings) = (progress, records, from.settings());
    file.daily = daily;
    file.games = items(from, Collection::Games, journal, &mut failures);
    file.last_game = items(from, Collection::LastGame, save, &mut failures).pop();
    file.scenarios = items(from, Collection::Scenarios, scenario_text, &mut failures);
    let report = Report {
        results: results.unwrap_or(0),
        records: scores.unwrap_or(0),
        daily_results: days.unwrap_or(0),
        games: file.games.len(),
        finished_games: file.last_game.iter().len(),
        scenarios: file.scenarios.len(),
        failures,
    };
    Ok((file.into_text().map_err(|it| it.while_trying_to("export", "everything"))?, report))
}

/// The document, and the number of results in it. If the file is damaged, it has those that wait.
fn bests<B: Bests>(
    from: &dyn Collections,
    failures: &mut Vec<CommandError>,
) -> Option<(Value, usize)> {
    let stored = B::read(from).or_else(|fault| {
        failures.push(fault.while_trying_to("export", &from.describe(B::FILE)));
        B::read_file(from, B::PENDING)
    });
    let mut all = B::parse(b"").ok()?;
    let count = all.absorb(&stored.ok()?);
    Some((serde_json::from_str(&all.to_text().ok()?).ok()?, count))
}

/// The newest that an export has room for.
fn items<T>(
    from: &dyn Collections,
    collection: Collection,
    read: impl Fn(&[u8]) -> Result<T, Fault>,
    failures: &mut Vec<CommandError>,
) -> Vec<T> {
    let mut items = Vec::new();
    for (name, bytes) in from.list(collection) {
        match bytes.map_err(Fault::from).and_then(|bytes| read(&bytes)) {
            Ok(item) => items.push(item),
            Err(fault) => failures.push(fault.while_trying_to("export", &name)),
        }
    }
    let surplus = items.len().saturating_sub(MAX_ITEMS);
    if surplus > 0 {
        failures.push(too_many().while_trying_to("export", &format!("the oldest {surplus}")));
    }
    items.split_off(surplus)
}

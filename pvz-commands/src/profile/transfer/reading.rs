use std::collections::HashSet;

use serde_json::Value;

use super::{
    collections::{Collection, Collections, Report},
    file::{ExportFile, scenario_text},
};
use crate::{
    CommandError, DailyResults, Progress,
    profile::{part::Bests, records::SharedRecords},
    stored::{Fault, SaveFile, read_journal},
};

/// Adds what is in `bytes`, which errors call `name`, to what is stored. It takes an export, or a
/// file of progress, records or daily results.
///
/// Nothing stored is replaced but a result by a better one, so a second import adds nothing. A
/// part that cannot be read or stored is reported, and the rest still goes in.
///
/// # Errors
///
/// If the file as a whole cannot be read.
pub fn import(into: &dyn Collections, name: &str, bytes: &[u8]) -> Result<Report, CommandError> {
    let file = ExportFile::parse(bytes).map_err(|fault| fault.while_trying_to("import", name))?;
    let mut import = Import { into, name, failures: Vec::new() };
    let own = into.settings();
    for (name, value) in file.settings.iter().filter(|(name, _)| !own.contains_key(*name)) {
        into.offer_setting(name, value);
    }
    Ok(Report {
        results: import.bests::<Progress>(file.progress, "the stars"),
        records: import.bests::<SharedRecords>(file.records, "the records"),
        daily_results: import.bests::<DailyResults>(file.daily, "the daily results"),
        scenarios: import.scenarios(&file.scenarios),
        games: import.games(&file.games),
        finished_games: import.last_game(file.last_game),
        failures: import.failures,
    })
}

/// Each method returns how many it has added.
struct Import<'a> {
    into: &'a dyn Collections,
    name: &'a str,
    failures: Vec<CommandError>,
}

impl Import<'_> {
    fn bests<B: Bests>(&mut self, part: Option<Value>, what: &str) -> usize {
        let parsed = part.map(|part| B::parse(part.to_string().as_bytes()));
        let Some(results) = parsed.and_then(|it| self.noting(it, what)) else { return 0 };
        results.submit(self.into).unwrap_or_else(|fault| {
            let file = self.into.describe(B::FILE);
            self.failures.push(fault.while_trying_to(&format!("keep {what} in"), &file));
            0
        })
    }

    fn scenarios(&mut self, texts: &[String]) -> usize {
        let mut known: HashSet<String> =
            self.stored(Collection::Scenarios, scenario_text).collect();
        let mut added = 0;
        for (text, number) in texts.iter().zip(1..) {
            if known.insert(text.replace("\r\n", "\n")) {
                let stored = self.into.add(Collection::Scenarios, text).map_err(Fault::from);
                added += self.noting(stored, &format!("scenario {number}")).iter().len();
            }
        }
        added
    }

    /// A game that is here already, or has been played on from there, is not added.
    fn games(&mut self, saves: &[Value]) -> usize {
        let mut known: Vec<SaveFile> = self.stored(Collection::Games, read_journal).collect();
        let mut added = 0;
        for (save, number) in saves.iter().zip(1..) {
            let stored = SaveFile::parse(&save.to_string()).and_then(|save| {
                if !known.iter().any(|it| it.passes_through(&save)) {
                    self.into.add(Collection::Games, &(serde_json::to_string(&save)? + "\n"))?;
                    known.push(save);
                    added += 1;
                }
                Ok(())
            });
            self.noting(stored, &format!("game {number}"));
        }
        added
    }

    fn last_game(&mut self, save: Option<Value>) -> usize {
        let Some(save) = save.filter(|_| self.into.list(Collection::LastGame).is_empty()) else {
            return 0;
        };
        let text = SaveFile::parse(&save.to_string()).and_then(|save| save.to_text());
        let stored = text.and_then(|text| Ok(self.into.add(Collection::LastGame, &text)?));
        self.noting(stored, "the finished game").iter().len()
    }

    /// Those of a collection that can be read.
    fn stored<T>(
        &self,
        collection: Collection,
        read: fn(&[u8]) -> Result<T, Fault>,
    ) -> impl Iterator<Item = T> {
        self.into.list(collection).into_iter().filter_map(move |(_, bytes)| read(&bytes.ok()?).ok())
    }

    fn noting<T>(&mut self, result: Result<T, Fault>, part: &str) -> Option<T> {
        let blame =
            |fault: Fault| fault.while_trying_to("import", &format!("{part} of {}", self.name));
        result.map_err(|fault| self.failures.push(blame(fault))).ok()
    }
}

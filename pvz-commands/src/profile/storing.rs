//! Reading a profile from a storage, and merging one into it.

use std::collections::HashSet;

use super::{Damage, Games, Part, Past, Profile, Report, Unfinished};
use crate::{
    Collection, CommandError, Item, MAX_SCENARIO_BYTES, Storage, StorageError, decode,
    stored::{Fault, SaveFile, journal},
};

impl Profile {
    /// All that `storage` holds.
    pub fn read(storage: &dyn Storage) -> Self {
        let mut profile = Self::read_results(storage).with_games(storage);
        profile.last_game = profile.read_last_game(storage);
        profile.scenarios = profile.read_scenarios(storage);
        profile
    }

    /// Only the stars, the records, the daily results and the past runs, which are quick to read.
    pub fn read_results(storage: &dyn Storage) -> Self {
        let mut damage = Vec::new();
        Self {
            progress: Part::read(storage, &mut damage),
            records: Part::read(storage, &mut damage),
            daily: Part::read(storage, &mut damage),
            runs: Part::read(storage, &mut damage),
            damage,
            ..Self::default()
        }
    }

    /// With the unfinished and the past games that `storage` holds, in the place of its own.
    #[must_use]
    pub fn with_games(mut self, storage: &dyn Storage) -> Self {
        self.read_games(storage);
        self
    }

    /// Merges it into what `storage` holds, and reports what that added. A part that cannot be
    /// stored is reported, and the rest still goes in. Journals that later copies have replaced are removed.
    pub fn store(&self, storage: &dyn Storage) -> Report {
        let mut report = self.store_results(storage).0;
        self.store_collections(storage, &mut report);
        report
    }

    /// Also says whether they are safe: in their files, or waiting for a damaged one.
    pub(crate) fn store_results(&self, storage: &dyn Storage) -> (Report, bool) {
        let mut faults = Faults { failures: Vec::new(), is_safe: true };
        let report = Report {
            results: faults.store(&self.progress, storage),
            records: faults.store(&self.records, storage),
            daily_results: faults.store(&self.daily, storage),
            runs: faults.store(&self.runs, storage),
            ..Report::default()
        };
        faults.store(&self.past, storage);
        (Report { failures: faults.failures, ..report }, faults.is_safe)
    }

    fn store_collections(&self, storage: &dyn Storage, report: &mut Report) {
        // What cannot be read is left alone, and is no failure of this.
        let mut stored = Self::default();
        let journals = stored.read_games(storage);
        stored.last_game = self.last_game.as_ref().and_then(|_| stored.read_last_game(storage));
        if !self.scenarios.is_empty() {
            stored.scenarios = stored.read_scenarios(storage);
        }
        let (old_last_game, old_scenarios) = (stored.last_game.clone(), stored.scenarios.len());
        let unnamed = self.games().iter().map(|it| Unfinished { name: None, ..it.clone() });
        stored.merge(&Self { games: Games::of(unnamed, &self.past), ..self.clone() });

        let failures = &mut report.failures;
        let mut add = |collection, what: &str, text: Result<String, Fault>| {
            match text.and_then(|text| Ok(storage.add(collection, &text)?)) {
                Ok(()) => return 1,
                Err(Fault::Storage(StorageError::Unavailable)) => {}
                Err(fault) => failures.push(fault.while_trying_to("keep", what)),
            }
            0
        };
        let new_games = Vec::from_iter(stored.games().iter().rev().filter(|it| it.name.is_none()));
        report.games =
            new_games.iter().map(|it| add(Collection::Games, "a game", it.save.to_line())).sum();
        if let Some(save) = stored.last_game.as_ref().filter(|_| stored.last_game != old_last_game)
        {
            report.finished_games =
                add(Collection::LastGame, "the last game for a replay", save.to_text());
        }
        let new_scenarios = stored.scenarios[old_scenarios..].iter().cloned();
        report.scenarios =
            new_scenarios.map(|it| add(Collection::Scenarios, "a scenario", Ok(it))).sum();

        if report.games == new_games.len() {
            let kept: HashSet<&str> = stored.games().iter().map(Unfinished::name).collect();
            let replaced = journals.iter().filter(|item| !kept.contains(&*item.name));
            replaced.for_each(|item| storage.remove_game(item));
        }
    }

    /// Returns every journal that could be read, old copies too.
    fn read_games(&mut self, storage: &dyn Storage) -> Vec<Item> {
        self.past = Past::read(storage, &mut self.damage);
        let read = self.read_items(storage, Collection::Games, read_save);
        let (items, saves): (Vec<Item>, Vec<SaveFile>) = read.into_iter().unzip();
        let named = |(item, save): (&Item, SaveFile)| Unfinished {
            name: Some(item.name.clone()),
            ..Unfinished::new(save)
        };
        self.games = Games::of(items.iter().zip(saves).rev().map(named), &self.past);
        items
    }

    fn read_last_game(&mut self, storage: &dyn Storage) -> Option<SaveFile> {
        self.read_items(storage, Collection::LastGame, read_save).pop().map(|(_, save)| save)
    }

    fn read_scenarios(&mut self, storage: &dyn Storage) -> Vec<String> {
        let read =
            self.read_items(storage, Collection::Scenarios, |_, bytes| match decode(bytes) {
                (text, false) => scenario(&text),
                (_, true) => Err(Fault::Foreign("UTF-8 text")),
            });
        let mut known = HashSet::new();
        read.into_iter().map(|(_, text)| text).filter(|text| known.insert(text.clone())).collect()
    }

    fn read_items<T>(
        &mut self,
        storage: &dyn Storage,
        collection: Collection,
        read: impl Fn(&Item, &[u8]) -> Result<T, Fault>,
    ) -> Vec<(Item, T)> {
        let mut items = Vec::new();
        for item in storage.list(collection) {
            let bytes = item.bytes.as_ref().map_err(|error| Fault::from(error.clone()));
            match bytes.and_then(|bytes| read(&item, bytes)) {
                Ok(value) => items.push((item, value)),
                Err(fault) => {
                    let error = fault.while_trying_to("read", &item.name);
                    self.damage.push(Damage { name: item.name, error });
                }
            }
        }
        items
    }
}

fn read_save(item: &Item, bytes: &[u8]) -> Result<SaveFile, Fault> {
    journal::read(bytes, Some(item.added))
}

/// A scenario's text with plain line ends, by which two copies are compared.
pub(super) fn scenario(text: &str) -> Result<String, Fault> {
    if text.chars().count() > MAX_SCENARIO_BYTES {
        let why = format!("it is over the limit of {MAX_SCENARIO_BYTES} characters");
        return Err(Fault::Unplayable(why));
    }
    Ok(text.replace("\r\n", "\n"))
}

struct Faults {
    failures: Vec<CommandError>,
    is_safe: bool,
}

impl Faults {
    fn store<P: Part>(&mut self, part: &P, storage: &dyn Storage) -> usize {
        part.store(storage).unwrap_or_else(|fault| {
            // Where the storage itself fails, what waits may not last.
            self.is_safe &=
                matches!(&fault, Fault::Pending(why, _) if !matches!(**why, Fault::Storage(_)));
            let action = format!("keep {} in", P::NOUN);
            self.failures.push(fault.while_trying_to(&action, &storage.describe(P::FILE)));
            0
        })
    }
}

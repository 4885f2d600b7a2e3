//! The parts of a profile that have a file each. What a file cannot take waits in a second one.

use serde::Serialize;

use super::Damage;
use crate::{
    Document, Storage, StorageError,
    stored::{
        Fault, FileKind,
        reading::{MAX_RESULTS_BYTES, read_text},
    },
};

pub(crate) trait Part: Default + PartialEq {
    const KIND: FileKind;
    const VERSION: u64;
    const FILE: Document<'static>;
    const PENDING: Document<'static>;
    /// What a message calls it.
    const NOUN: &'static str;

    /// Reads a text that is known to be of this kind, and of a known version.
    fn from_json(text: &str) -> Result<Self, Fault>;

    fn to_text(&self) -> Result<String, Fault>;

    /// Takes in all that `other` has, and returns how many results that changed.
    fn merge(&mut self, other: &Self) -> usize;

    /// An empty text has no results.
    fn parse(text: &str) -> Result<Self, Fault> {
        if text.trim().is_empty() {
            return Ok(Self::default());
        }
        Self::KIND.check(text, Self::VERSION).and_then(|()| Self::from_json(text))
    }

    fn read_file(storage: &dyn Storage, file: Document<'_>) -> Result<Self, Fault> {
        Self::parse(&read_text(storage, file, MAX_RESULTS_BYTES)?.unwrap_or_default())
    }

    /// What can be read of its two files. Why the rest cannot is added to `damage`.
    fn read(storage: &dyn Storage, damage: &mut Vec<Damage>) -> Self {
        let [mut main, pending] = [Self::FILE, Self::PENDING].map(|file| {
            Self::read_file(storage, file).unwrap_or_else(|fault| {
                if !matches!(fault, Fault::Storage(StorageError::Unavailable)) {
                    let error = fault.while_trying_to("read", &storage.describe(file));
                    damage.push(Damage { name: file.file_name().to_owned(), error });
                }
                Self::default()
            })
        });
        main.merge(&pending);
        main
    }

    /// As [`read`](Self::read), for a caller that needs the main file.
    fn read_whole(storage: &dyn Storage) -> Result<Self, Fault> {
        let mut all = Self::read_file(storage, Self::FILE)?;
        all.merge(&Self::read_file(storage, Self::PENDING).unwrap_or_default());
        Ok(all)
    }

    /// Merges it into what is stored, and returns how many results that changed.
    fn store(&self, storage: &dyn Storage) -> Result<usize, Fault> {
        let mut changed = Ok(0);
        if *self != Self::default() {
            storage.exclusively(Self::FILE, &mut || {
                changed = enter(self, storage).map_err(|fault| match hold(self, storage) {
                    Ok(()) => Fault::Pending(Box::new(fault), Self::PENDING.file_name()),
                    Err(_) => fault,
                });
            })?;
        }
        changed
    }
}

fn enter<P: Part>(part: &P, storage: &dyn Storage) -> Result<usize, Fault> {
    let mut stored = P::read_file(storage, P::FILE)?;
    let waited = P::read_file(storage, P::PENDING).map_or(0, |pending| stored.merge(&pending));
    let changed = stored.merge(part);
    if waited + changed > 0 {
        write(&stored, storage, P::FILE)?;
    }
    if waited > 0 {
        // If this fails, they are only merged again.
        _ = storage.write(P::PENDING, "");
    }
    Ok(changed)
}

fn hold<P: Part>(part: &P, storage: &dyn Storage) -> Result<(), Fault> {
    let mut pending = P::read_file(storage, P::PENDING)?;
    pending.merge(part);
    write(&pending, storage, P::PENDING)
}

fn write(part: &impl Part, storage: &dyn Storage, file: Document<'_>) -> Result<(), Fault> {
    let text = part.to_text()?;
    if text.len() > MAX_RESULTS_BYTES {
        return Err(Fault::TooLarge(MAX_RESULTS_BYTES));
    }
    Ok(storage.write(file, &text)?)
}

/// A file with a line for each row, so that years of them stay within the limit.
pub(super) fn rows_text<P: Part>(
    field: &str,
    all: impl Iterator<Item = impl Serialize>,
) -> Result<String, Fault> {
    let (format, version, rows) = (P::KIND.format(), P::VERSION, rows(all)?);
    Ok(format!("{{\"format\":\"{format}\",\"version\":{version},\"{field}\":{rows}}}\n"))
}

/// A JSON list with a line for each row.
pub(super) fn rows(all: impl Iterator<Item = impl Serialize>) -> Result<String, Fault> {
    let lines = all.map(|row| serde_json::to_string(&row)).collect::<Result<Vec<_>, _>>()?;
    Ok(format!("[\n{}\n]", lines.join(",\n")))
}

//! Files of best results, which only ever get better.

use crate::{Document, Storage, stored::Fault};

pub(crate) const MAX_BYTES: usize = 1 << 20;

/// The contents of such a file. A result that the file cannot take waits in a second one.
pub(crate) trait Bests: Sized {
    const FILE: Document<'static>;
    const PENDING: Document<'static>;

    /// An empty file has no results.
    fn parse(bytes: &[u8]) -> Result<Self, Fault>;

    /// Takes each of these results that beats its own, and returns how many did.
    fn absorb(&mut self, other: &Self) -> usize;

    fn to_text(&self) -> Result<String, Fault>;

    fn read_file(storage: &dyn Storage, file: Document<'_>) -> Result<Self, Fault> {
        Self::parse(&storage.read(file, MAX_BYTES)?.unwrap_or_default())
    }

    /// The stored results, with any that wait.
    fn read(storage: &dyn Storage) -> Result<Self, Fault> {
        let mut stored = Self::read_file(storage, Self::FILE)?;
        _ = Self::read_file(storage, Self::PENDING).map(|pending| stored.absorb(&pending));
        Ok(stored)
    }

    /// Enters each of these results that beats the stored one, and returns how many did.
    fn submit(&self, storage: &dyn Storage) -> Result<usize, Fault> {
        let mut bettered = Ok(0);
        storage.exclusively(Self::FILE, &mut || {
            bettered = enter(self, storage).map_err(|fault| match hold(self, storage) {
                Ok(()) => Fault::Pending(Box::new(fault), Self::PENDING.file_name()),
                Err(_) => fault,
            });
        })?;
        bettered
    }
}

fn enter<B: Bests>(results: &B, storage: &dyn Storage) -> Result<usize, Fault> {
    let mut stored = B::read_file(storage, B::FILE)?;
    let waited = B::read_file(storage, B::PENDING).map_or(0, |pending| stored.absorb(&pending));
    let bettered = stored.absorb(results);
    if waited + bettered > 0 {
        write(&stored, storage, B::FILE)?;
    }
    if waited > 0 {
        // If this fails, they are only entered again.
        _ = storage.write(B::PENDING, "");
    }
    Ok(bettered)
}

fn hold<B: Bests>(results: &B, storage: &dyn Storage) -> Result<(), Fault> {
    let mut pending = B::read_file(storage, B::PENDING)?;
    pending.absorb(results);
    write(&pending, storage, B::PENDING)
}

fn write(results: &impl Bests, storage: &dyn Storage, file: Document<'_>) -> Result<(), Fault> {
    let text = results.to_text()?;
    if text.len() > MAX_BYTES {
        return Err(Fault::TooLarge(MAX_BYTES));
    }
    Ok(storage.write(file, &text)?)
}

//! What needs no browser. The page itself is tested from `e2e`.

mod editing;
mod keeping;
mod links;
mod playing;

use std::sync::atomic::{AtomicU32, Ordering};

use pvz_commands::RuleSet;
use pvz_core::Level;

use crate::{
    keeping::{Locker, MemoryStore},
    library::{Origin, rule_set},
    play::{Device, Play},
};

fn locker() -> Locker {
    static STAMPS: AtomicU32 = AtomicU32::new(0);
    Locker::new(MemoryStore::shared(), || format!("{:09}", STAMPS.fetch_add(1, Ordering::Relaxed)))
}

fn open(origin: Origin, locker: &Locker) -> Play {
    Play::new(origin.open(locker).unwrap(), Device::Mouse)
}

fn standard(seed: i64) -> Origin {
    Origin::New(RuleSet::clone(rule_set("standard").unwrap()), Level::Easy, seed)
}

//! What needs no browser. The page itself is tested from `e2e`.

mod daily;
mod drafts;
mod editing;
mod figures;
mod links;
mod navigation;
mod playing;
mod ranks;
mod storage;
mod tabs;

use std::cell::Cell;

use pvz_commands::{RuleSet, Time};
use pvz_core::Level;
use pvz_view::Device;

use crate::{
    library::{Origin, rule_set},
    play::Play,
    storage::{MemoryStore, PlayerData},
};

thread_local! {
    /// It starts on 2024-02-29, and each look at it takes a millisecond.
    static CLOCK: Cell<u64> = const { Cell::new(1_709_200_000_000) };
}

fn now() -> Time {
    Time(CLOCK.replace(CLOCK.get() + 1))
}

fn data() -> PlayerData {
    PlayerData::new(MemoryStore::shared(), || now().0.to_string(), now)
}

fn open(origin: Origin, data: &PlayerData) -> Play {
    Play::new(origin.open(data).unwrap(), Device::Mouse)
}

fn standard(seed: i64) -> Origin {
    Origin::New(RuleSet::clone(rule_set("standard").unwrap()), Level::Easy, seed, 0)
}

//! What needs no browser. The page itself is tested from `e2e`.

mod daily;
mod editing;
mod figures;
mod links;
mod navigation;
mod playing;
mod storage;

use std::sync::atomic::{AtomicU32, Ordering};

use pvz_commands::RuleSet;
use pvz_core::Level;
use pvz_view::Device;

use crate::{
    library::{Origin, rule_set},
    play::Play,
    storage::{MemoryStore, PlayerData},
};

fn data() -> PlayerData {
    static STAMPS: AtomicU32 = AtomicU32::new(0);
    PlayerData::new(MemoryStore::shared(), || {
        format!("{:09}", STAMPS.fetch_add(1, Ordering::Relaxed))
    })
}

fn open(origin: Origin, data: &PlayerData) -> Play {
    Play::new(origin.open(data).unwrap(), Device::Mouse)
}

fn standard(seed: i64) -> Origin {
    Origin::New(RuleSet::clone(rule_set("standard").unwrap()), Level::Easy, seed)
}

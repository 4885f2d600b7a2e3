//! A device with a profile, a clock and room for many games at once, whose disk can fill.

use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
};

use pvz_commands::{
    Collection, Controller, Date, Document, Item, Journal, MemoryStorage, Profile, Report, RuleSet,
    Storage, StorageError, Time, transfer,
};
use pvz_core::{GameStatus, Level};

use crate::{climb, notices, run};

const DAY: u64 = 86_400_000;

/// So many days after 2024-02-27.
pub fn day(later: i64) -> Date {
    Date::at(1_709_000_000 + later * 86_400)
}

#[derive(Clone, Default)]
pub struct Device {
    pub files: MemoryStorage,
    pub is_full: Arc<AtomicBool>,
    days: Arc<AtomicU64>,
    /// This game's journal, and what it last wrote there.
    journal: Option<(String, Vec<u8>)>,
}

fn tick() -> u64 {
    static TICKS: AtomicU64 = AtomicU64::new(0);
    TICKS.fetch_add(1, Relaxed)
}

impl Device {
    pub fn go_to_day(&self, later: u64) -> &Self {
        self.days.store(later, Relaxed);
        self
    }

    pub fn start(&self, level: Level, seed: i64) -> Controller {
        self.start_under(RuleSet::standard(), level, seed)
    }

    /// Runs lines in a game that has ranks.
    #[track_caller]
    pub fn climb(&self, seed: i64, lines: &str) -> Controller {
        let mut controller = self.start_under(climb::rule_set(), Level::Hard, seed);
        run(&mut controller, lines);
        controller
    }

    pub fn start_under(&self, rule_set: RuleSet, level: Level, seed: i64) -> Controller {
        let days = self.days.clone();
        Controller::new(rule_set, level, seed)
            .with_storage(self.clone())
            .with_clock(move || Time(1_709_000_000_000 + days.load(Relaxed) * DAY + tick()))
    }

    pub fn play(&self, lines: &str) -> Controller {
        let mut controller = self.start(Level::Easy, 25);
        run(&mut controller, lines);
        controller
    }

    /// Goes on with an unfinished game, counted from 0 for the latest.
    pub fn resume(&self, index: usize) -> Controller {
        let name = self.profile().games()[index].name().to_owned();
        let bytes = self.files.get(&name).unwrap();
        let mut controller =
            Self { journal: Some((name, bytes.clone())), ..self.clone() }.start(Level::Easy, 0);
        controller.resume("it", &bytes).reply.unwrap();
        controller
    }

    pub fn load(&self, name: &str) -> (Controller, String) {
        let mut controller = self.start(Level::Easy, 0);
        let response = controller.load(name);
        assert!(response.reply.is_ok(), "{response:?}");
        (controller, notices(&response).join(" "))
    }

    pub fn profile(&self) -> Profile {
        Profile::read(self)
    }

    /// The cycle of each unfinished game, the latest first.
    pub fn cycles(&self) -> Vec<u32> {
        let cycle = |name: &str| {
            let mut controller = Controller::new(RuleSet::standard(), Level::Easy, 0);
            controller.resume("it", &self.files.get(name).unwrap()).reply.unwrap();
            controller.game().cycle()
        };
        self.profile().games().iter().map(|game| cycle(game.name())).collect()
    }

    pub fn daily(&self) -> Vec<String> {
        self.profile().daily.iter().map(ToString::to_string).collect()
    }

    pub fn export(&self) -> String {
        transfer::export(&self.profile(), self).unwrap().0
    }

    pub fn import(&self, text: &str) -> Report {
        transfer::import(self, &[RuleSet::standard()], "it", text.as_bytes()).unwrap()
    }

    fn with_room(&self) -> Result<(), StorageError> {
        if self.is_full.load(Relaxed) {
            Err(StorageError::Failed("the disk is full".into()))
        } else {
            Ok(())
        }
    }
}

impl Storage for Device {
    fn read(&self, document: Document<'_>, limit: usize) -> Result<Option<Vec<u8>>, StorageError> {
        self.files.read(document, limit)
    }

    fn write(&self, document: Document<'_>, text: &str) -> Result<(), StorageError> {
        self.with_room().and_then(|()| self.files.write(document, text))
    }

    fn journal(&mut self) -> Option<&mut dyn Journal> {
        Some(self)
    }

    fn list(&self, collection: Collection) -> Vec<Item> {
        self.files.list(collection)
    }

    fn add(&self, collection: Collection, text: &str) -> Result<(), StorageError> {
        self.with_room().and_then(|()| self.files.add(collection, text))
    }

    fn remove_game(&self, listed: &Item) {
        self.files.remove_game(listed);
    }
}

impl Journal for Device {
    fn rewrite(&mut self, text: &str) -> Result<(), StorageError> {
        self.with_room()?;
        self.discard();
        let name = format!("journal/{}", tick());
        self.files.set(&name, text);
        self.journal = Some((name, text.into()));
        Ok(())
    }

    fn append(&mut self, text: &str) -> Result<(), StorageError> {
        self.with_room()?;
        let (name, bytes) = self.journal.as_mut().unwrap();
        bytes.extend(text.as_bytes());
        self.files.set(name, bytes.clone());
        Ok(())
    }

    fn is_kept(&self) -> bool {
        self.journal
            .as_ref()
            .is_some_and(|(name, bytes)| self.files.get(name).as_ref() == Some(bytes))
    }

    fn discard(&mut self) {
        let is_kept = self.is_kept();
        if let Some((name, bytes)) = self.journal.take().filter(|_| is_kept) {
            self.files.remove_game(&Item { name, bytes: Ok(bytes), added: Time(0) });
        }
    }

    fn set_aside(&mut self) {
        self.journal = None;
    }
}

/// Returns every notice on the way.
pub fn lose(controller: &mut Controller) -> Vec<String> {
    let mut told = Vec::new();
    while controller.game().outcome().is_none() {
        told.extend(notices(&run(controller, "none")));
    }
    told
}

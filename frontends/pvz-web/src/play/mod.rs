//! A battle as the page shows it: a seat, and what the last input came to.

mod aim;
pub mod keys;
mod pointing;
mod reach;
mod response;
mod show;
pub mod words;

use std::{collections::VecDeque, mem, rc::Rc};

pub use aim::Aim;
use pvz_commands::{
    Session,
    explain::{Sentence, Tone},
};
use pvz_core::Move;
use pvz_view::{Intent, Scene, Seat};
pub use show::Show;

use crate::{
    adviser::read_move,
    library::Opened,
    storage::{File, GameStorage, StoredText},
};

/// What the player last used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Mouse,
    Touch,
    Keyboard,
}

/// What a response leaves for the page to do.
#[derive(Debug, PartialEq, Eq)]
pub enum Sequel {
    None,
    Think,
    Download(File),
    Help,
    Text(Vec<String>),
    Leave,
}

pub struct Play {
    pub seat: Seat,
    pub show: Rc<Show>,
    pub device: Device,
    /// Whether the cursor is where the player has put it, and so is worth showing.
    pub is_pointing: bool,
    pub aim: Option<Aim>,
    /// What the last input came to, if that is worth saying.
    pub message: Option<(String, Tone)>,
    pub hint: Option<Move>,
    /// What the rules announced last in the last move.
    pub news: Option<String>,
    /// What a screen reader is told of the last move.
    pub told: String,
    /// The story of each move under its time, the latest first.
    pub log: VecDeque<(String, Vec<Sentence>)>,
    /// What the ending says about records.
    pub verdict: Vec<String>,
    /// Failures that the player has yet to be told of.
    pub warnings: Vec<String>,
    pub has_failed_to_store: bool,
    storage: GameStorage,
}

impl Play {
    pub fn new(Opened { controller, storage, notices }: Opened, device: Device) -> Self {
        let seat = Seat::new(controller);
        let mut play = Self {
            show: Show::still(Rc::new(seat.scene().clone())),
            seat,
            device,
            is_pointing: device == Device::Keyboard,
            aim: None,
            message: None,
            hint: None,
            news: None,
            told: String::new(),
            log: VecDeque::new(),
            verdict: Vec::new(),
            warnings: Vec::new(),
            has_failed_to_store: false,
            storage,
        };
        play.told = play.summary();
        play.heed(notices);
        play.take_aim();
        play
    }

    pub fn scene(&self) -> &Scene {
        self.seat.scene()
    }

    pub fn session(&self) -> &Session {
        self.seat.controller().session()
    }

    /// The game's journal, if that holds all of it.
    pub fn journal(&self) -> Option<StoredText> {
        self.storage.stored().filter(|_| self.session().is_autosaved())
    }

    /// Makes sure that an unfinished game is in its journal. Says whether it can be left.
    pub fn secure(&mut self) -> bool {
        self.run("exit");
        !self.has_failed_to_store || self.session().is_autosaved() || self.scene().ending.is_some()
    }

    pub fn act(&mut self, intent: Intent) -> Sequel {
        self.through_seat(|seat| seat.act(intent))
    }

    /// Takes up a packet, and says why if it cannot be used.
    pub fn take_up(&mut self, index: usize) -> Sequel {
        self.act(Intent::Cancel);
        let sequel = self.act(Intent::Select(index));
        let excuse = self.scene().packets.get(index).and_then(|packet| packet.excuse());
        self.message = excuse.map(|why| (why, Tone::Bad));
        sequel
    }

    pub fn run(&mut self, line: &str) -> Sequel {
        self.submit(|controller| controller.run(line))
    }

    pub fn give_hint(&mut self, line: String, reason: String) -> Sequel {
        let chosen = read_move(self.session(), &line);
        self.submit(|controller| {
            chosen.map_or_else(Into::into, |it| controller.give_hint(it, reason))
        })
    }

    pub fn play_for_player(&mut self, line: &str) -> Sequel {
        let chosen = read_move(self.session(), line);
        self.through_seat(|seat| {
            Some(chosen.map_or_else(Into::into, |it| seat.play_for_player(it)))
        })
    }

    /// The keyboard always points somewhere, and a finger only after a tap.
    pub fn use_device(&mut self, device: Device) {
        if mem::replace(&mut self.device, device) != device {
            self.is_pointing = false;
        }
        self.is_pointing |= device == Device::Keyboard;
    }
}

//! A battle as the page shows it: a seat, its feedback, and what is asked of the worker.

pub mod keys;
mod show;
mod thinking;
pub mod words;

use std::{rc::Rc, sync::Arc};

use pvz_commands::{Response, Session, explain::Tone};
use pvz_core::Event;
use pvz_view::{Device, Feedback, FollowUp, Intent, Scene, Seat};
pub use show::Show;

use crate::{
    adviser::Job,
    library::Opened,
    storage::{File, GameStorage, StoredText},
};

pub struct Play {
    pub seat: Seat,
    pub feedback: Feedback,
    pub show: Rc<Show>,
    /// What the rules announced last in the last move.
    pub news: Option<String>,
    /// What the worker should be working on.
    pub job: Option<Job>,
    pub is_bot_playing: bool,
    /// Failures that the player has yet to be told of.
    pub warnings: Vec<String>,
    pub has_failed_to_store: bool,
    storage: GameStorage,
}

impl Play {
    pub fn new(Opened { controller, storage, notices }: Opened, device: Device) -> Self {
        let (mut seat, mut feedback) = (Seat::new(controller), Feedback::default());
        seat.use_device(device);
        let warnings = feedback.notify(&seat, notices);
        Self {
            show: Show::still(Arc::new(seat.scene().clone())),
            seat,
            feedback,
            news: None,
            job: None,
            is_bot_playing: false,
            has_failed_to_store: !warnings.is_empty(),
            warnings,
            storage,
        }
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

    /// The save that a command has just written, which is for the player to download.
    pub fn take_download(&self) -> Option<File> {
        self.storage.take_save()
    }

    /// Makes sure that an unfinished game is in its journal. Says whether it can be left.
    pub fn secure(&mut self) -> bool {
        self.run("exit");
        !self.has_failed_to_store || self.session().is_autosaved() || self.scene().ending.is_some()
    }

    pub fn act(&mut self, intent: Intent) -> FollowUp {
        self.track(|seat| seat.act(intent))
    }

    /// Takes up a packet, and says why if it cannot be used.
    pub fn take_up(&mut self, index: usize) -> FollowUp {
        self.act(Intent::Cancel);
        let follow_up = self.act(Intent::Select(index));
        let excuse = self.scene().packets.get(index).and_then(|packet| packet.excuse());
        self.feedback.message = excuse.map(|why| (why, Tone::Bad));
        follow_up
    }

    pub fn run(&mut self, line: &str) -> FollowUp {
        self.track(|seat| Some(seat.submit(|controller| controller.run(line))))
    }

    pub fn say(&mut self, text: String, tone: Tone) {
        self.feedback.message = Some((text, tone));
    }

    fn track(&mut self, request: impl FnOnce(&mut Seat) -> Option<Response>) -> FollowUp {
        let update = self.feedback.track(&mut self.seat, request);
        match update.follow_up {
            FollowUp::FindHint => self.think(|save| Job::Hint { save }),
            FollowUp::Moved => self.show_move(update.events),
            FollowUp::NewGame => {
                self.has_failed_to_store = false;
                self.show_move(update.events);
            }
            _ => {}
        }
        self.has_failed_to_store |= !update.warnings.is_empty();
        self.warnings.extend(update.warnings);
        update.follow_up
    }

    fn show_move(&mut self, events: Vec<Event>) {
        // A hint that is on its way is for the game as it was.
        self.job = None;
        self.is_bot_playing &= self.scene().ending.is_none();
        self.news = events.iter().rev().find_map(|event| match event {
            Event::Announced { text, .. } => Some(text.clone()),
            _ => None,
        });
        self.show = Show::of_move(self.show.scene.clone(), Arc::new(self.scene().clone()), events);
    }
}

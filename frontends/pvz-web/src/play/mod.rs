//! A battle as the page shows it: a seat, its feedback, and what is asked of the worker.

pub mod keys;
mod show;
mod thinking;
pub mod words;

use std::{rc::Rc, sync::Arc};

use pvz_commands::{Controller, Response, Session, explain::Tone};
use pvz_core::Event;
use pvz_view::{Device, Feedback, FollowUp, Intent, Scene, Seat};
pub use show::Show;

use crate::{
    adviser::{Job, write_moves},
    library::Opened,
    storage::{File, GameStorage, StoredText},
};

const DOWNLOADED: &str = "The save is among your downloads. Open, on the first screen, reads it.";

pub struct Play {
    pub seat: Seat,
    pub feedback: Feedback,
    pub show: Rc<Show>,
    /// What the rules announced in the last cycle of the last move.
    pub news: Vec<String>,
    /// What the worker should be working on.
    pub job: Option<Job>,
    pub is_bot_playing: bool,
    /// The save that a command has just written, for the browser to download.
    pub download: Option<File>,
    /// Failures that the player has yet to be told of.
    pub warnings: Vec<String>,
    pub has_failed_to_store: bool,
    storage: GameStorage,
}

impl Play {
    pub fn new(Opened { controller, storage, notices }: Opened, device: Device) -> Self {
        let mut seat = Seat::new(controller);
        let mut feedback = Feedback::of(&seat);
        seat.use_device(device);
        let warnings = feedback.notify(&seat, notices);
        Self {
            show: Show::still(Arc::new(seat.scene().clone())),
            seat,
            feedback,
            news: Vec::new(),
            job: None,
            is_bot_playing: false,
            download: None,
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

    /// Says whether the game can be left without loss. It is stored again if that has failed, or if
    /// another tab has undone, restarted or finished it.
    pub fn secure(&mut self) -> bool {
        let notices = self.seat.submit(Controller::secure).notices;
        let warnings = self.feedback.notify(&self.seat, notices);
        self.has_failed_to_store |= !warnings.is_empty();
        self.warnings.extend(warnings);
        !self.is_unstored()
    }

    pub fn start_again(&mut self) -> FollowUp {
        self.stop_thinking();
        self.track(|seat| Some(seat.submit(Controller::start_again)))
    }

    /// Whether it is unfinished, and storage has refused it.
    pub fn is_unstored(&self) -> bool {
        self.has_failed_to_store && !self.session().is_autosaved() && self.scene().ending.is_none()
    }

    pub fn act(&mut self, intent: Intent) -> FollowUp {
        self.track(|seat| seat.act(intent))
    }

    /// Takes up a packet, and says why if it cannot be used.
    pub fn take_up(&mut self, index: usize) -> FollowUp {
        self.act(Intent::Cancel);
        let follow_up = self.act(Intent::Select(index));
        let excuse = self.scene().packets.get(index).and_then(|packet| packet.excuse_with_about());
        self.feedback.message = excuse.map(|why| (why, Tone::Bad));
        follow_up
    }

    pub fn run(&mut self, line: &str) -> FollowUp {
        self.track(|seat| Some(seat.submit(|controller| controller.run(line))))
    }

    fn track(&mut self, request: impl FnOnce(&mut Seat) -> Option<Response>) -> FollowUp {
        let update = self.feedback.track(&mut self.seat, request);
        match update.follow_up {
            FollowUp::FindHint => {
                let plan = write_moves(&self.session().plan());
                self.think(|save| Job::Hint { save, plan });
            }
            FollowUp::FindReview => self.think(|save| Job::Review { save }),
            FollowUp::Moved => self.show_move(update.events),
            FollowUp::NewGame => {
                self.has_failed_to_store = false;
                self.show_move(update.events);
            }
            _ => {}
        }
        if let Some(save) = self.storage.take_save() {
            self.download = Some(save);
            self.feedback.say(DOWNLOADED.to_owned());
        }
        self.has_failed_to_store |= !update.warnings.is_empty();
        self.warnings.extend(update.warnings);
        update.follow_up
    }

    fn show_move(&mut self, events: Vec<Event>) {
        // A hint that is on its way is for the game as it was.
        self.job = None;
        self.is_bot_playing &= self.scene().ending.is_none();
        self.news = news(&events);
        self.show = Show::of_move(self.show.scene.clone(), Arc::new(self.scene().clone()), events);
    }
}

fn news(events: &[Event]) -> Vec<String> {
    let last_cycle = events.rsplit(|event| matches!(event, Event::NextCycle { .. })).take(1);
    let announced = |event: &Event| match event {
        Event::Announced { text, .. } => Some(text.clone()),
        _ => None,
    };
    last_cycle.flatten().filter_map(announced).collect()
}

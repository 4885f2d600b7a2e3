//! A battle as the page shows it: a seat, and what the last input came to.

mod aim;
pub mod keys;
mod pointing;
mod reach;
mod show;
pub mod words;

use std::{collections::VecDeque, mem, rc::Rc};

pub use aim::Aim;
use pvz_commands::{
    Controller, Notice, Reply, Response, Session,
    explain::{self, Sentence, Tone},
};
use pvz_core::{Event, GameStatus, Move};
use pvz_view::{Intent, Scene, Seat};
pub use show::Show;

use crate::{
    adviser::{DeferredHint, read_move},
    keeping::{File, Keeper, Kept},
    library::Opened,
};

const MAX_LOG_ENTRIES: usize = 200;
/// How much of a move's story a screen reader is given.
const MAX_TOLD_SENTENCES: usize = 6;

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
    keeper: Keeper,
}

impl Play {
    pub fn new(Opened { controller, keeper, notices }: Opened, device: Device) -> Self {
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
            keeper,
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
    pub fn journal(&self) -> Option<Kept> {
        self.keeper.kept().filter(|_| self.session().is_autosaved())
    }

    /// Makes sure that an unfinished game can be resumed, and returns any failure to do so.
    pub fn leave(mut self) -> Vec<String> {
        self.run("exit");
        self.warnings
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
        self.submit(|controller| DeferredHint::give(controller, line, reason))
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

    fn submit(&mut self, request: impl FnOnce(&mut Controller) -> Response) -> Sequel {
        self.through_seat(|seat| Some(seat.submit(request)))
    }

    fn through_seat(&mut self, request: impl FnOnce(&mut Seat) -> Option<Response>) -> Sequel {
        let one_turn_on = self.seat.game().cycle() + self.seat.game().duration(Move::Wait);
        (self.message, self.hint) = (None, None);
        let sequel = request(&mut self.seat).map_or(Sequel::None, |it| self.take(it, one_turn_on));
        self.is_pointing &= self.device != Device::Touch;
        self.take_aim();
        sequel
    }

    fn take(
        &mut self,
        Response { reply, events, notices, .. }: Response,
        one_turn_on: u32,
    ) -> Sequel {
        let mut sequel = Sequel::None;
        match reply {
            Err(error) => self.message = Some((error.to_string(), Tone::Bad)),
            Ok(Reply::Exit) => sequel = Sequel::Leave,
            Ok(Reply::Help { .. }) => sequel = Sequel::Help,
            Ok(Reply::Hint(chosen, reason)) => {
                (self.message, self.hint) = (Some((reason, Tone::Plain)), Some(chosen));
                self.told =
                    format!("Hint: {}. Enter follows it.", pvz_commands::command_line(chosen));
            }
            Ok(changed @ (Reply::Board | Reply::NewGame)) => {
                if changed == Reply::NewGame {
                    self.log.clear();
                }
                self.tell(&events);
                let is_short = self.seat.game().cycle() <= one_turn_on;
                let (before, scene) = (self.show.scene.clone(), Rc::new(self.scene().clone()));
                self.show =
                    Show::of_move(before, scene, if is_short { events } else { Vec::new() });
            }
            Ok(other) => match other.lines() {
                _ if DeferredHint::is_wanted() => sequel = Sequel::Think,
                lines if lines.len() > 1 => sequel = Sequel::Text(lines),
                mut lines => self.message = lines.pop().map(|line| (line, Tone::Plain)),
            },
        }
        self.heed(notices);
        self.keeper.take_save().map_or(sequel, Sequel::Download)
    }

    fn tell(&mut self, events: &[Event]) {
        let mut story = explain::story(events);
        if !story.is_empty() {
            self.log.push_front((self.show.scene.clock.clone(), story.clone()));
            self.log.truncate(MAX_LOG_ENTRIES);
        }
        explain::abridge(&mut story, MAX_TOLD_SENTENCES);
        let sentences = story.into_iter().map(|sentence| sentence.text).chain([self.summary()]);
        self.told = sentences.collect::<Vec<_>>().join(" ");
        self.verdict.clear();
        self.news = events.iter().rev().find_map(|event| match event {
            Event::Announced { text, .. } => Some(text.clone()),
            _ => None,
        });
    }

    fn heed(&mut self, notices: Vec<Notice>) {
        for notice in notices {
            match notice {
                Notice::Warning(warning) => self.warnings.push(warning),
                _ if self.scene().ending.is_some() => self.verdict.push(notice.to_string()),
                _ => _ = self.message.get_or_insert((notice.to_string(), Tone::Plain)),
            }
        }
    }
}

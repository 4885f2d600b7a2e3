//! How a response changes what is shown and said.

use std::rc::Rc;

use pvz_commands::{
    Controller, ErrorKind, Notice, Reply, Response,
    explain::{self, Tone},
};
use pvz_core::{Event, GameStatus, Move};
use pvz_view::Seat;

use super::{Device, Play, Sequel, Show, words::deed};

const MAX_LOG_ENTRIES: usize = 200;
/// How much of a move's story a screen reader is given.
const MAX_TOLD_SENTENCES: usize = 6;

impl Play {
    pub(super) fn submit(&mut self, request: impl FnOnce(&mut Controller) -> Response) -> Sequel {
        self.through_seat(|seat| Some(seat.submit(request)))
    }

    pub(super) fn through_seat(
        &mut self,
        request: impl FnOnce(&mut Seat) -> Option<Response>,
    ) -> Sequel {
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
            // The ending is in view, with what can be done next.
            Err(error) if error.kind() == ErrorKind::GameOver => {}
            Err(error) => self.message = Some((error.to_string(), Tone::Bad)),
            Ok(Reply::Exit) => sequel = Sequel::Leave,
            Ok(Reply::HintWanted) => sequel = Sequel::Think,
            Ok(Reply::Help { .. }) => sequel = Sequel::Help,
            Ok(Reply::Hint(chosen, reason)) => {
                (self.message, self.hint) = (Some((reason, Tone::Plain)), Some(chosen));
                self.told = format!("Hint: {}. Enter follows it.", deed(chosen, self.scene()));
            }
            Ok(changed @ (Reply::Board | Reply::NewGame)) => {
                if changed == Reply::NewGame {
                    self.log.clear();
                    self.has_failed_to_store = false;
                }
                self.tell(&events);
                let is_short = self.seat.game().cycle() <= one_turn_on;
                let (before, scene) = (self.show.scene.clone(), Rc::new(self.scene().clone()));
                self.show =
                    Show::of_move(before, scene, if is_short { events } else { Vec::new() });
            }
            Ok(other) => match other.lines() {
                lines if lines.len() > 1 => sequel = Sequel::Text(lines),
                mut lines => self.message = lines.pop().map(|line| (line, Tone::Plain)),
            },
        }
        self.heed(notices);
        self.storage.take_save().map_or(sequel, Sequel::Download)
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

    pub(super) fn heed(&mut self, notices: Vec<Notice>) {
        for notice in notices {
            match notice {
                Notice::Warning(warning) => {
                    self.has_failed_to_store = true;
                    self.warnings.push(warning);
                }
                _ if self.scene().ending.is_some() => self.verdict.push(notice.to_string()),
                _ => _ = self.message.get_or_insert((notice.to_string(), Tone::Plain)),
            }
        }
    }
}

//! A replay as the page shows it.

use std::{rc::Rc, sync::Arc};

use pvz_commands::{CommandError, Replay, explain};
use pvz_view::Scene;

use crate::{library::Origin, play::Show, storage::PlayerData};

const MAX_CAPTION_SENTENCES: usize = 3;

pub struct Watch {
    pub save: String,
    pub replay: Replay,
    pub show: Rc<Show>,
    /// The move on show, and what came of it.
    pub caption: (String, String),
    pub is_running: bool,
}

impl Watch {
    pub fn of(origin: Origin) -> Result<Self, CommandError> {
        let controller = origin.open(&PlayerData::scratch())?.controller;
        let (save, replay) = (controller.session().save_text()?, Replay::of(controller.session()));
        let show = Show::still(Arc::new(Scene::of_game(replay.game())));
        let mut watch = Self { save, replay, show, caption: Default::default(), is_running: false };
        watch.seek(0);
        Ok(watch)
    }

    pub fn is_at_end(&self) -> bool {
        self.replay.shown() == self.replay.total()
    }

    /// Goes to just after a move. Only a single step forward is animated.
    pub fn seek(&mut self, number: usize) {
        let is_next = number == self.replay.shown() + 1 && !self.is_at_end();
        let step = self.replay.seek(number);
        let scene = Arc::new(Scene::of_game(self.replay.game()));
        self.caption = step.as_ref().map_or(("The start".to_owned(), String::new()), |step| {
            let mut story = explain::story(&step.events);
            explain::abridge(&mut story, MAX_CAPTION_SENTENCES);
            let sentences: Vec<String> = story.into_iter().map(|it| it.text).collect();
            let heading = format!(
                "Move {}: {}",
                self.replay.shown(),
                explain::deed(self.replay.game(), step.chosen)
            );
            (heading, sentences.join(" "))
        });
        self.show = match step.filter(|_| is_next) {
            Some(step) => Show::of_move(self.show.scene.clone(), scene, step.events),
            None => Show::still(scene),
        };
        self.is_running &= !self.is_at_end();
    }

    /// Goes to a move, given the one on show, and stays there.
    pub fn scrub(&mut self, to: impl FnOnce(usize) -> usize) {
        self.is_running = false;
        self.seek(to(self.replay.shown()));
    }

    /// Runs or pauses. From the end it runs from the start.
    pub fn toggle(&mut self) {
        if self.is_at_end() {
            self.seek(0);
        }
        self.is_running = !self.is_running && !self.is_at_end();
    }
}

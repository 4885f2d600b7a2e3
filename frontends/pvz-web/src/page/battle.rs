//! What the player does in a battle, and what the bot and the replay do by themselves.

use std::{mem, rc::Rc};

use gloo_timers::callback::Timeout;
use pvz_commands::{Assistance, explain::Tone};
use pvz_core::{GameStatus, Position};
use pvz_view::{Intent, Request};
use web_sys::PointerEvent;

use super::{App, Dialog, Screen, browser, settings};
use crate::{
    adviser::{Finding, Job},
    library::Origin,
    play::{Device, Play, Sequel, Show},
};

/// The pause after a move of the bot or a replay. It is longer where no animation fills the time.
const PAUSE_MS: u32 = 250;
const STILL_PAUSE_MS: u32 = 600;

impl App {
    pub(super) fn perform(&mut self, request: Request) {
        self.dialog = None;
        match request {
            Request::Act(_) if self.play.as_ref().is_some_and(|it| it.scene().ending.is_some()) => {
            }
            Request::Act(Intent::Cancel) if self.thinker.job().is_some() => self.stop_thinking(),
            Request::Act(intent) => self.in_play(|play| play.act(intent)),
            Request::Run(line) => self.in_play(|play| play.run(&line)),
            Request::Prompt(line) => self.dialog = Some(Dialog::CommandLine(line)),
            Request::NewGame => self.offer_new_game(),
            Request::ToggleBot => self.toggle_bot(),
            Request::ToggleAnimations => {
                let state = if settings::is_animated() { "off" } else { "on" };
                settings::MOTION.set(&self.data.store, state);
                self.say(format!("Animations are {state}."), Tone::Plain);
            }
            _ => {}
        }
    }

    pub(super) fn press_tile(&mut self, at: Position) {
        self.in_play(|play| play.press(at));
    }

    pub(super) fn hover(&mut self, at: Option<Position>, event: &PointerEvent) {
        if let Some(play) = self.play.as_mut().filter(|_| event.pointer_type() != "touch") {
            play.hover(at);
        }
    }

    pub(super) fn note_pointer(&mut self, event: &PointerEvent) {
        self.device = if event.pointer_type() == "touch" { Device::Touch } else { Device::Mouse };
    }

    /// Has the player do something, which takes the game back from the bot.
    pub(super) fn in_play(&mut self, deed: impl FnOnce(&mut Play) -> Sequel) {
        if self.is_bot_playing {
            self.stop_thinking();
        }
        self.advance(deed);
    }

    fn advance(&mut self, deed: impl FnOnce(&mut Play) -> Sequel) {
        let Some(play) = &mut self.play else { return };
        play.use_device(self.device);
        let before = play.show.scene.clone();
        let sequel = deed(play);
        if !Rc::ptr_eq(&before, &play.show.scene) {
            // A hint that is on its way is for the game as it was.
            self.thinker.cancel();
        }
        self.is_bot_playing &= play.scene().ending.is_none();
        self.pass_on_warnings();
        self.remember();
        match sequel {
            Sequel::None => {}
            Sequel::Think => self.think(|save| Job::Hint { save }),
            Sequel::Download(file) => browser::download(&file),
            Sequel::Help => self.dialog = Some(Dialog::Help),
            Sequel::Text(lines) => {
                self.dialog = Some(Dialog::Text { title: "Notes".into(), lines })
            }
            Sequel::Leave => self.go(Screen::Home),
        }
    }

    pub(super) fn pass_on_warnings(&mut self) {
        let warnings = self.play.as_mut().map(|play| mem::take(&mut play.warnings));
        warnings.into_iter().flatten().for_each(|warning| self.alert(warning));
    }

    fn say(&mut self, text: String, tone: Tone) {
        if let Some(play) = &mut self.play {
            play.message = Some((text, tone));
        }
    }

    pub(super) fn save_text(&mut self) -> Option<String> {
        let save = self.play.as_ref()?.session().save_text();
        self.or_tell(save)
    }

    pub(super) fn restart(&mut self) {
        let Some(play) = &self.play else { return };
        let (rule_set, game) = (play.session().rule_set().clone(), play.seat.game());
        self.open(Origin::New(rule_set, game.level(), game.seed()));
    }

    pub(super) fn watch_this_game(&mut self) {
        if let Some(save) = self.save_text() {
            self.watch(Origin::save("the game", save));
        }
    }

    fn toggle_bot(&mut self) {
        let was_playing = self.is_bot_playing;
        self.stop_thinking();
        let is_unfinished = |play: &&mut Play| play.scene().ending.is_none() && !was_playing;
        if let Some(play) = self.play.as_mut().filter(is_unfinished) {
            play.message = play.seat.caution(Assistance::Hint).map(|text| (text, Tone::Plain));
            self.is_bot_playing = play.message.is_none();
        }
    }

    fn think(&mut self, job: fn(String) -> Job) {
        match self.save_text() {
            Some(save) => self.thinker.begin(job(save)),
            None => self.stop_thinking(),
        }
    }

    pub(super) fn stop_thinking(&mut self) {
        self.thinker.cancel();
        (self.is_bot_playing, self.pause) = (false, None);
    }

    pub(super) fn take_finding(&mut self, finding: Finding) {
        match (self.thinker.finish(), finding) {
            (None, _) => {}
            (Some(Job::Solve { .. }), finding) => self.take_solution(finding),
            (_, Finding::Hint { line, reason }) => self.advance(|it| it.give_hint(line, reason)),
            (_, Finding::BotMove { line }) => self.advance(|play| play.play_for_player(&line)),
            (_, Finding::Failed(why)) => {
                self.stop_thinking();
                self.say(why, Tone::Bad);
            }
            (_, Finding::Solved(_)) => {}
        }
    }

    pub(super) fn skip_animation(&mut self) {
        let battle = self.play.as_mut().map(|play| &mut play.show);
        let replay = self.watch.as_mut().map(|watch| &mut watch.show);
        for show in battle.into_iter().chain(replay).filter(|show| show.is_moving()) {
            *show = Show::still(show.scene.clone());
        }
    }

    /// Whether the bot or the replay has a move to make, with nothing in its way.
    fn is_move_due(&self) -> bool {
        self.dialog.is_none()
            && match (self.screen, &self.play, &self.watch) {
                (Screen::Battle, Some(play), _) => {
                    self.is_bot_playing && self.thinker.job().is_none() && !play.show.is_moving()
                }
                (Screen::Replay, _, Some(watch)) => watch.is_running && !watch.show.is_moving(),
                _ => false,
            }
    }

    pub(super) fn keep_time(&mut self) {
        if !self.is_move_due() {
            self.pause = None;
        } else if self.pause.is_none() {
            let (next, is_animated) = (self.on(Self::make_due_move), settings::is_animated());
            let millis = if is_animated { PAUSE_MS } else { STILL_PAUSE_MS };
            self.pause = Some(Timeout::new(millis, move || next.emit(())));
        }
    }

    fn make_due_move(&mut self) {
        self.pause = None;
        match self.watch.as_mut().filter(|_| self.screen == Screen::Replay) {
            Some(watch) => watch.seek(watch.replay.shown() + 1),
            None if self.is_bot_playing => self.think(|save| Job::BotMove { save }),
            None => {}
        }
    }

    /// Goes to a move of the replay, and stays there.
    pub(super) fn scrub(&mut self, to: impl FnOnce(usize) -> usize) {
        if let Some(watch) = &mut self.watch {
            watch.is_running = false;
            watch.seek(to(watch.replay.shown()));
        }
    }
}

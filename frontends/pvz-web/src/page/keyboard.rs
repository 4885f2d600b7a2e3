//! Keys. Tab stays the browser's, and so do Enter and Space on a button.

use pvz_core::Position;
use pvz_view::{Intent, Request};
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::{App, Dialog, Screen, browser};
use crate::play::{Device, keys};

pub const LAWN: &str = "[role=grid]";

impl App {
    pub(super) fn press_key(&mut self, event: &KeyboardEvent) {
        let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
        if is_shortcut && !event.get_modifier_state("AltGraph") {
            return;
        }
        self.skip_animation();
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        // Drawing can lag a key behind, so a window that has been closed may still have the focus.
        let target = target.filter(|it| it.closest("dialog") == Ok(None));
        let is_in =
            |selector: &str| target.as_ref().is_some_and(|it| it.matches(selector) == Ok(true));
        let key = event.key();
        let is_controls_own = match &*key {
            "Enter" | " " => is_in("button, summary, input, textarea"),
            "Escape" => is_in("[type=text], textarea"),
            _ => is_in("input, textarea"),
        };
        if self.dialog.is_some() || is_controls_own {
            return;
        }
        self.device = Device::Keyboard;
        self.play.iter_mut().for_each(|play| play.use_device(Device::Keyboard));
        let is_handled = match self.screen {
            Screen::Battle if key == "Tab" => is_in(LAWN) && !event.shift_key() && self.steer(),
            Screen::Battle => self.press_in_battle(&key, event),
            Screen::Replay => self.press_in_replay(&key),
            _ => target.is_some_and(|it| cross_board(&it.id(), &key)) || self.press_in_menus(&key),
        };
        if is_handled {
            event.prevent_default();
        }
    }

    /// Tab on the lawn starts steering. The next ends it and moves on, so it is no trap.
    fn steer(&mut self) -> bool {
        let has_player = self.play.as_ref().is_some_and(|play| play.scene().player.is_some());
        if has_player {
            self.perform(Request::Act(Intent::ToggleSteering));
        }
        self.play.as_ref().is_some_and(|play| play.seat.is_steering())
    }

    fn press_in_battle(&mut self, key: &str, event: &KeyboardEvent) -> bool {
        let Some(play) = &self.play else { return false };
        let Some(request) = keys::request_of(&play.seat, key, &event.code()) else { return false };
        match request {
            Request::Act(Intent::Confirm) if play.scene().ending.is_some() => self.go_on(),
            Request::Act(Intent::Toward(_) | Intent::Select(_) | Intent::Order(_)) => {
                self.next_focus = Some(LAWN);
                self.perform(request);
            }
            _ => self.perform(request),
        }
        true
    }

    fn press_in_replay(&mut self, key: &str) -> bool {
        match key {
            "ArrowLeft" => self.scrub(|shown| shown.saturating_sub(1)),
            "ArrowRight" => self.scrub(|shown| shown + 1),
            "Home" => self.scrub(|_| 0),
            "End" => self.scrub(|_| usize::MAX),
            " " => self.watch.iter_mut().for_each(|watch| watch.toggle()),
            "q" | "Escape" => self.go_back(),
            _ => return false,
        }
        true
    }

    fn press_in_menus(&mut self, key: &str) -> bool {
        match key {
            "Escape" if self.thinker.job().is_some() => self.stop_thinking(),
            "Escape" if self.screen != Screen::Home => self.go_back(),
            "?" => self.dialog = Some(Dialog::Help),
            _ => return false,
        }
        true
    }
}

/// The arrows go from tile to tile of the editor's boards, whose ids are `board_col_row`.
fn cross_board(id: &str, key: &str) -> bool {
    let neighbour = || {
        let [board, col, row] = id.split('_').collect::<Vec<_>>().try_into().ok()?;
        let (col, row): (i64, i64) = (col.parse().ok()?, row.parse().ok()?);
        let step = Position::new(0, 0).step(keys::arrow(key)?);
        Some(format!("#{board}_{}_{}", col + i64::from(step.col), row + i64::from(step.row)))
    };
    neighbour().inspect(|selector| browser::focus(selector)).is_some()
}

//! Keys. Tab stays the browser's, and so do Enter and Space on most buttons.

use std::mem;

use pvz_core::Position;
use pvz_view::{Device, Intent, Request};
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::{App, battle::perform, browser};
use crate::{
    play::{Play, keys},
    state::{Dialog, Screen, State},
};

pub fn press(app: &mut App, event: &KeyboardEvent) {
    let has_stopped_walking = mem::take(&mut app.input.has_stopped_walking);
    let state = &mut app.state;
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    // Drawing can lag a key behind, so a window that has been closed may still have the focus.
    let target = target.filter(|it| it.closest("dialog") == Ok(None));
    let is_in = |selector: &str| target.as_ref().is_some_and(|it| it.matches(selector) == Ok(true));
    let key = event.key();
    let is_controls_own = match &*key {
        // Space ends turns, so it must not take what the page has put under it at a battle's end.
        " " if is_in(".offer, .ending [data-asked]") => false,
        "Enter" | " " => is_in("button, summary, input, textarea"),
        "Escape" => is_in("[type=text], textarea"),
        _ => is_in("input, textarea"),
    };
    if state.dialog.is_some() || is_controls_own {
        return;
    }
    state.device = Device::Keyboard;
    state.play.iter_mut().for_each(|play| play.seat.use_device(Device::Keyboard));
    let is_handled = match state.screen() {
        Screen::Battle if key == "Tab" => {
            is_in("[role=grid]")
                && !event.shift_key()
                && !has_stopped_walking
                && toggle_walking(app)
        }
        Screen::Battle => press_in_battle(state, &key, event),
        Screen::Replay => press_in_replay(state, &key),
        _ => target.is_some_and(|it| cross_board(&it.id(), &key)) || press_in_menus(app, &key),
    };
    if is_handled {
        event.prevent_default();
    }
}

/// The selector of what should have the focus: an answer, a way on, or the screen's first control.
pub fn first_control() -> &'static str {
    const ASKED: &str = "main [data-asked]";
    if browser::element::<Element>(ASKED).is_some() { ASKED } else { "main [data-first]" }
}

/// Tab on the lawn starts walking or ends it. One more moves the focus on, so it is no trap.
fn toggle_walking(app: &mut App) -> bool {
    let can_walk = |play: &&Play| play.scene().player.is_some() && !play.scene().has_panel();
    let Some(play) = app.state.battle().filter(can_walk) else { return false };
    app.input.has_stopped_walking = play.seat.is_steering();
    perform(&mut app.state, Request::Act(Intent::ToggleSteering));
    true
}

fn press_in_battle(state: &mut State, key: &str, event: &KeyboardEvent) -> bool {
    let Some(play) = &state.play else { return false };
    let Some(request) = keys::request_of(&play.seat, key, &event.code()) else { return false };
    match request {
        Request::Act(Intent::Confirm) if play.seat.shown_scene().ending.is_some() => state.go_on(),
        Request::Act(Intent::Toward(_) | Intent::Select(_) | Intent::Order(_)) => {
            browser::focus(first_control());
            perform(state, request);
        }
        _ => perform(state, request),
    }
    true
}

fn press_in_replay(state: &mut State, key: &str) -> bool {
    let Some(watch) = &mut state.watch else { return false };
    match key {
        "ArrowLeft" => watch.scrub(|shown| shown.saturating_sub(1)),
        "ArrowRight" => watch.scrub(|shown| shown + 1),
        "Home" => watch.scrub(|_| 0),
        "End" => watch.scrub(|_| usize::MAX),
        " " => watch.toggle(),
        "q" | "Escape" => state.go_back(),
        _ => return false,
    }
    true
}

fn press_in_menus(app: &mut App, key: &str) -> bool {
    match key {
        "Escape" if app.thinker.job().is_some() => app.thinker.cancel(),
        "Escape" if app.state.screen() != Screen::Home => app.state.go_back(),
        "?" => app.state.dialog = Some(Dialog::Help),
        _ => return false,
    }
    true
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

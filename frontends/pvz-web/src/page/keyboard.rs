//! Keys. Tab stays the browser's, and so do Enter and Space on a button.

use pvz_core::Position;
use pvz_view::{Device, Intent, Request};
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::{App, battle::perform, browser};
use crate::{
    play::keys,
    state::{Dialog, Screen, State},
};

const LAWN: &str = "[role=grid]";

pub fn press(app: &mut App, event: &KeyboardEvent) {
    let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
    if is_shortcut && !event.get_modifier_state("AltGraph") {
        return;
    }
    let state = &mut app.state;
    state.skip_animation();
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    // Drawing can lag a key behind, so a window that has been closed may still have the focus.
    let target = target.filter(|it| it.closest("dialog") == Ok(None));
    let is_in = |selector: &str| target.as_ref().is_some_and(|it| it.matches(selector) == Ok(true));
    let key = event.key();
    let is_controls_own = match &*key {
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
        Screen::Battle if key == "Tab" => is_in(LAWN) && !event.shift_key() && steer(state),
        Screen::Battle => press_in_battle(state, &key, event),
        Screen::Replay => press_in_replay(state, &key),
        _ => target.is_some_and(|it| cross_board(&it.id(), &key)) || press_in_menus(app, &key),
    };
    if is_handled {
        event.prevent_default();
    }
}

/// Tab on the lawn starts steering. The next ends it and moves on, so it is no trap.
fn steer(state: &mut State) -> bool {
    if state.battle().is_some_and(|play| play.scene().player.is_some()) {
        perform(state, Request::Act(Intent::ToggleSteering));
    }
    state.battle().is_some_and(|play| play.seat.is_steering())
}

fn press_in_battle(state: &mut State, key: &str, event: &KeyboardEvent) -> bool {
    let Some(play) = &state.play else { return false };
    let Some(request) = keys::request_of(&play.seat, key, &event.code()) else { return false };
    match request {
        Request::Act(Intent::Confirm) if play.scene().ending.is_some() => state.go_on(),
        Request::Act(Intent::Toward(_) | Intent::Select(_) | Intent::Order(_)) => {
            browser::focus(LAWN);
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

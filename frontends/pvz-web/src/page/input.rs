//! Every click and key comes here first, and only those that act on what was seen go further.

use std::time::Duration;

use pvz_view::{Device, InputGuard, Trigger};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

use super::{App, keyboard};
use crate::state::{PageMode, State};

#[derive(Default)]
pub struct Input {
    guard: InputGuard<PageMode>,
    /// Whether the last press began beside a window. One that began in it was selecting text.
    began_on_backdrop: bool,
    /// Whether the last key was a Tab that ended walking, so that another leaves the lawn.
    pub has_stopped_walking: bool,
}

pub fn pointer_down(app: &mut App, event: &PointerEvent) {
    app.state.device = if event.pointer_type() == "touch" { Device::Touch } else { Device::Mouse };
    app.input.began_on_backdrop = is_on(event, "dialog");
}

pub fn click(app: &mut App, event: &MouseEvent) {
    // A click that a key made has been judged as that key.
    if event.detail() == 0 {
        return;
    }
    if !admits(app, Trigger::Press(event.client_x(), event.client_y()), event) {
        swallow(event);
    } else if app.input.began_on_backdrop && is_on(event, "dialog") {
        app.state.dialog = None;
    }
}

pub fn key_down(app: &mut App, event: &Event) {
    // Autofill sends a keydown that names no key.
    let has_key = js_sys::Reflect::get(event, &"key".into()).is_ok_and(|key| key.is_string());
    let Some(event) = event.dyn_ref::<KeyboardEvent>().filter(|_| has_key) else { return };
    let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
    if is_shortcut && !event.get_modifier_state("AltGraph") {
        return;
    }
    let is_fresh = admits(app, Trigger::Key(event.key()), event) && !event.repeat();
    if is_fresh || is_harmless(&app.state, event) {
        keyboard::press(app, event);
    } else {
        swallow(event);
    }
}

/// An animation has run to its end.
pub fn settle(app: &mut App, now_ms: f64) {
    if app.state.mode().is_none() {
        app.input.guard.note_appearance(Duration::from_millis(now_ms as u64));
    }
    app.state.skip_animation();
}

/// Any input skips an animation, whether or not it counts.
fn admits(app: &mut App, trigger: Trigger, event: &Event) -> bool {
    let (mode, now) = (app.state.mode(), Duration::from_millis(event.time_stamp() as u64));
    app.state.skip_animation();
    app.input.guard.note_turn(app.state.battle().and_then(|play| play.scene().turn));
    app.input.guard.admits(trigger, mode, now)
}

/// Whether a key only types, scrolls or moves a cursor, and so may be held down.
fn is_harmless(state: &State, event: &KeyboardEvent) -> bool {
    let do_arrows_play = state.battle().filter(|_| state.dialog.is_none()).is_some_and(|play| {
        play.seat.is_steering() || play.seat.question().is_some_and(|it| !it.answers.is_empty())
    });
    match &*event.key() {
        _ if is_on(event, "textarea") => true,
        "Enter" | "Escape" => false,
        _ if is_on(event, "input") => true,
        key if key.starts_with("Arrow") => !do_arrows_play,
        key => key.chars().count() > 1,
    }
}

fn is_on(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|it| it.matches(selector) == Ok(true))
}

fn swallow(event: &Event) {
    event.prevent_default();
    event.stop_propagation();
}

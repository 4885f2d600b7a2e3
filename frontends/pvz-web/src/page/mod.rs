//! The page: the [`State`], joined to the browser's events and services, and views of it.

mod battle;
mod browser;
mod editing;
mod files;
mod history;
mod input;
mod keyboard;
mod root;
mod settings;
mod views;
mod worker;

use std::panic;

use browser::WebStore;
use history::History;
use input::Input;
use js_sys::Function;
use pvz_view::{Device, Intent, Request};
use root::{Dispatcher, Props, Root};
use wasm_bindgen::prelude::*;
use worker::Thinker;
use yew::prelude::*;

use crate::{
    state::{Dialog, Screen, State},
    storage::{MemoryStore, PlayerData},
};

const NO_STORAGE: &str = "This browser blocks storage, so games and stars last only until the page \
    is closed. Download what you want to keep.";

/// Starts the page. `spawn_worker` makes a `Worker` that answers each message with `work`.
#[wasm_bindgen]
pub fn start(spawn_worker: Function) {
    panic::set_hook(Box::new(|info| web_sys::console::error_1(&info.to_string().into())));
    let root = browser::element("#app").unwrap_throw();
    yew::Renderer::<Root>::with_root_and_props(root, Props { spawn_worker }).render();
}

struct App {
    state: State,
    thinker: Thinker,
    history: History,
    input: Input,
    dispatcher: Dispatcher,
}

impl App {
    fn new(dispatcher: Dispatcher, spawn_worker: Function) -> Self {
        let local = WebStore::Local.open();
        let alert = local.is_none().then(|| NO_STORAGE.to_owned());
        let data = PlayerData::new(
            local.unwrap_or_else(MemoryStore::shared),
            browser::stamp,
            browser::now,
        );
        settings::restore(&data.store);
        let tab = WebStore::Session.open().unwrap_or_else(MemoryStore::shared);
        let device = if browser::matches("(hover: none)") { Device::Touch } else { Device::Mouse };
        let mut state = State::new(data, tab, device);
        state.alerts.extend(alert);
        let thinker = Thinker::new(spawn_worker, dispatcher.callback(battle::take_finding));
        Self {
            history: History::arrive(&mut state),
            state,
            thinker,
            input: Input::default(),
            dispatcher,
        }
    }

    /// Brings the browser into step with the state, after any change.
    fn settle(&mut self) {
        if !settings::is_animated() {
            self.state.skip_animation();
        }
        battle::sync(self);
        self.history.sync(&self.state);
    }

    /// A handler that changes the page.
    fn on<E: 'static>(&self, change: impl Fn(&mut Self) + Clone + 'static) -> Callback<E> {
        self.with(move |app, _| change(app))
    }

    /// A handler that changes the page, and needs the event to do so.
    fn with<E: 'static>(&self, change: impl Fn(&mut Self, E) + Clone + 'static) -> Callback<E> {
        self.dispatcher.callback(change)
    }

    /// A handler that changes only the state.
    fn on_state<E: 'static>(&self, change: impl Fn(&mut State) + Clone + 'static) -> Callback<E> {
        self.on(move |app| change(&mut app.state))
    }

    fn on_request<E: 'static>(&self, request: Request) -> Callback<E> {
        self.on_state(move |state| battle::perform(state, request.clone()))
    }

    fn on_intent<E: 'static>(&self, intent: Intent) -> Callback<E> {
        self.on_request(Request::Act(intent))
    }

    fn opening<E: 'static>(&self, dialog: Dialog) -> Callback<E> {
        self.on_state(move |state| state.dialog = Some(dialog.clone()))
    }

    fn going_to<E: 'static>(&self, screen: Screen) -> Callback<E> {
        self.on_state(move |state| state.go(screen))
    }

    fn stop_thinking(&mut self) {
        self.thinker.cancel();
        self.state.play.iter_mut().for_each(|play| play.stop_thinking());
    }
}

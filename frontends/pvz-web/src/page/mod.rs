//! The page: one [`App`] that holds all state, and views that are functions of it.

mod battle;
mod browser;
mod dialog;
mod editing;
mod files;
mod keyboard;
mod navigation;
mod settings;
mod views;
mod worker;

use std::panic;

use browser::WebStore;
use dialog::Dialog;
use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_timers::callback::Timeout;
use js_sys::Function;
use navigation::Screen;
use pvz_view::{Intent, Request};
use wasm_bindgen::prelude::*;
use worker::Thinker;
use yew::{html::Scope, prelude::*};

use crate::{
    editor::Editor,
    overview::Overview,
    play::{Device, Play},
    storage::{MemoryStore, PlayerData, SharedStore},
    watch::Watch,
};

const NO_STORAGE: &str = "This browser blocks storage, so games and stars last only until the page \
    is closed. Download what you want to keep.";

/// Starts the page. `spawn_worker` makes a `Worker` that answers each message with `work`.
#[wasm_bindgen]
pub fn start(spawn_worker: Function) {
    panic::set_hook(Box::new(|info| web_sys::console::error_1(&info.to_string().into())));
    let root = browser::element("#app").unwrap_throw();
    yew::Renderer::<App>::with_root_and_props(root, Props { spawn_worker }).render();
}

#[derive(PartialEq, Properties)]
struct Props {
    spawn_worker: Function,
}

type Change = Box<dyn FnOnce(&mut App)>;

struct App {
    scope: Scope<Self>,
    data: PlayerData,
    /// Where this tab is, for a reload.
    tab: SharedStore,
    overview: Overview,
    screen: Screen,
    dialog: Option<Dialog>,
    /// What has gone wrong with storage, until the player has seen it.
    alerts: Vec<String>,
    play: Option<Play>,
    watch: Option<Watch>,
    editor: Option<Editor>,
    /// The rule set that the almanac is open at.
    almanac_page: usize,
    device: Device,
    thinker: Thinker,
    is_bot_playing: bool,
    /// The pause before the next move of the bot or the replay.
    pause: Option<Timeout>,
    /// What is to take the focus once it is drawn.
    next_focus: Option<&'static str>,
    _listeners: Vec<EventListener>,
}

impl App {
    /// A handler that changes the page.
    fn on<E: 'static>(&self, change: impl Fn(&mut Self) + Clone + 'static) -> Callback<E> {
        self.with(move |app, _| change(app))
    }

    /// A handler that changes the page, and needs the event to do so.
    fn with<E: 'static>(&self, change: impl Fn(&mut Self, E) + Clone + 'static) -> Callback<E> {
        handler(&self.scope, change)
    }

    fn on_request<E: 'static>(&self, request: Request) -> Callback<E> {
        self.on(move |app| app.perform(request.clone()))
    }

    fn on_intent<E: 'static>(&self, intent: Intent) -> Callback<E> {
        self.on_request(Request::Act(intent))
    }

    fn opening<E: 'static>(&self, dialog: Dialog) -> Callback<E> {
        self.on(move |app| app.dialog = Some(dialog.clone()))
    }

    fn going_to<E: 'static>(&self, screen: Screen) -> Callback<E> {
        self.on(move |app| app.go(screen))
    }

    fn alert(&mut self, text: String) {
        if !self.alerts.contains(&text) {
            self.alerts.push(text);
        }
    }
}

fn handler<E: 'static>(
    scope: &Scope<App>,
    change: impl Fn(&mut App, E) + Clone + 'static,
) -> Callback<E> {
    scope.callback(move |event: E| {
        let change = change.clone();
        Box::new(move |app: &mut App| change(app, event)) as Change
    })
}

/// The window hears of an input first, so an animation is skipped before the input is handled.
fn listeners(scope: &Scope<App>) -> Vec<EventListener> {
    let listen = |name: &'static str, change: fn(&mut App, Event)| {
        let handler = handler(scope, change);
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        EventListener::new_with_options(&browser::window(), name, options, move |event| {
            handler.emit(event.clone());
        })
    };
    vec![
        listen("keydown", |app, event| app.press_key(event.unchecked_ref())),
        listen("pointerdown", |app, event| app.note_pointer(event.unchecked_ref())),
        listen("click", |app, _| app.skip_animation()),
        listen("popstate", |app, _| app.follow_history()),
        listen("storage", |app, _| app.survey()),
    ]
}

impl Component for App {
    type Message = Change;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let (scope, local) = (context.link().clone(), WebStore::Local.open());
        let report = handler(&scope, Self::take_finding);
        let mut app = Self {
            alerts: local.is_none().then(|| NO_STORAGE.to_owned()).into_iter().collect(),
            data: PlayerData::new(local.unwrap_or_else(MemoryStore::shared), browser::stamp),
            tab: WebStore::Session.open().unwrap_or_else(MemoryStore::shared),
            overview: Overview::default(),
            screen: Screen::Home,
            dialog: None,
            play: None,
            watch: None,
            editor: None,
            almanac_page: 0,
            device: if browser::matches("(hover: none)") { Device::Touch } else { Device::Mouse },
            thinker: Thinker::new(context.props().spawn_worker.clone(), report),
            is_bot_playing: false,
            pause: None,
            next_focus: None,
            _listeners: listeners(&scope),
            scope,
        };
        settings::ALL.iter().for_each(|setting| setting.restore(&app.data.store));
        app.arrive();
        app
    }

    fn update(&mut self, _: &Context<Self>, change: Change) -> bool {
        change(self);
        if !settings::is_animated() {
            self.skip_animation();
        }
        self.keep_time();
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        views::page(self)
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.sync_dialog();
        if self.screen == Screen::Battle && browser::is_focus_lost() {
            self.next_focus = Some(keyboard::LAWN);
        }
        if self.dialog.is_none()
            && let Some(selector) = self.next_focus.take()
        {
            browser::focus(selector);
        }
    }
}

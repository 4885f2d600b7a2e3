//! The one Yew component that holds the [`App`]. Yew draws it, and has no part in changing it:
//! Yew's own queue of messages can lag, and a reload would then drop a move.

use std::{
    cell::{OnceCell, RefCell},
    collections::VecDeque,
    rc::Rc,
};

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_timers::callback::Timeout;
use js_sys::Function;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

use super::{App, battle, browser, input, keyboard, settings, views};
use crate::state::{Screen, State};

/// The pause after a move of the bot or a replay. It is longer where no animation fills the time.
const PAUSE_MS: u32 = 250;
const STILL_PAUSE_MS: u32 = 600;

type Change = Box<dyn FnOnce(&mut App)>;

/// Applies each change to the app at once, and then asks for a drawing.
#[derive(Clone)]
pub struct Dispatcher {
    app: Rc<OnceCell<RefCell<App>>>,
    /// Changes that came during another, as when a handler moves the focus.
    waiting: Rc<RefCell<VecDeque<Change>>>,
    redraw: Callback<()>,
}

impl Dispatcher {
    pub fn callback<E: 'static>(
        &self,
        change: impl Fn(&mut App, E) + Clone + 'static,
    ) -> Callback<E> {
        let dispatcher = self.clone();
        Callback::from(move |event| {
            let change = change.clone();
            dispatcher.apply(Box::new(move |app| change(app, event)));
        })
    }

    fn apply(&self, change: Change) {
        self.waiting.borrow_mut().push_back(change);
        let Ok(mut app) = self.app().try_borrow_mut() else { return };
        let next = || self.waiting.borrow_mut().pop_front();
        while let Some(change) = next() {
            change(&mut app);
            app.settle();
        }
        drop(app);
        self.redraw.emit(());
    }

    fn app(&self) -> &RefCell<App> {
        self.app.get().unwrap_throw()
    }

    /// The window hears of an input first, and so can keep it from the control that it is for.
    fn listen(&self, name: &'static str, change: fn(&mut App, Event)) -> EventListener {
        let handler = self.callback(change);
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        EventListener::new_with_options(&browser::window(), name, options, move |event| {
            handler.emit(event.clone());
        })
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub spawn_worker: Function,
}

pub struct Root {
    dispatcher: Dispatcher,
    /// The pause before the next move of the bot or the replay.
    pause: Rc<RefCell<Option<Timeout>>>,
    /// What was last given the focus.
    focused: Option<Element>,
    _listeners: Vec<EventListener>,
}

impl Component for Root {
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let redraw = context.link().callback(|()| ());
        let dispatcher = Dispatcher { app: Rc::default(), waiting: Rc::default(), redraw };
        let app = App::new(dispatcher.clone(), context.props().spawn_worker.clone());
        dispatcher.app.get_or_init(|| RefCell::new(app)).borrow_mut().settle();
        let listeners = vec![
            dispatcher.listen("keydown", |app, event| input::key_down(app, &event)),
            dispatcher
                .listen("pointerdown", |app, it| input::pointer_down(app, it.unchecked_ref())),
            dispatcher.listen("click", |app, event| input::click(app, event.unchecked_ref())),
            dispatcher.listen("popstate", |app, _| app.history.follow(&mut app.state)),
            dispatcher.listen("beforeunload", |app, event| {
                if app.state.has_unstored_work() {
                    event.prevent_default();
                }
                app.state.remember();
            }),
            dispatcher.listen("storage", |app, _| {
                settings::restore(&app.state.data.store);
                app.state.survey();
            }),
        ];
        Self { dispatcher, pause: Rc::default(), focused: None, _listeners: listeners }
    }

    fn view(&self, _: &Context<Self>) -> Html {
        views::page(&self.dispatcher.app().borrow())
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let app = self.dispatcher.app().borrow();
        let (screen, has_dialog) = (app.state.screen(), app.state.dialog.is_some());
        self.keep_time(&app.state);
        drop(app);
        sync_dialog(has_dialog);
        if !has_dialog {
            self.move_focus(screen);
        }
    }
}

impl Root {
    /// The focus follows what the page asks about, and otherwise goes to a new screen's first control.
    fn move_focus(&mut self, screen: Screen) {
        let selector = keyboard::first_control();
        let wanted = browser::element::<Element>(selector);
        if wanted != self.focused || (screen == Screen::Battle && browser::is_focus_lost()) {
            browser::focus(selector);
        }
        self.focused = wanted;
    }

    fn keep_time(&self, state: &State) {
        if !battle::is_move_due(state) {
            self.pause.take();
        } else if self.pause.borrow().is_none() {
            let pause = self.pause.clone();
            let next = self.dispatcher.callback(move |app, ()| {
                pause.take();
                battle::make_due_move(&mut app.state);
            });
            let millis = if settings::is_animated() { PAUSE_MS } else { STILL_PAUSE_MS };
            self.pause.replace(Some(Timeout::new(millis, move || next.emit(()))));
        }
    }
}

/// One element serves for all, so the browser keeps the focus in it and gives it back after.
fn sync_dialog(is_wanted: bool) {
    let Some(element) = browser::element::<HtmlDialogElement>("dialog") else { return };
    match (is_wanted, element.open()) {
        (true, false) => _ = element.show_modal(),
        (false, true) => element.close(),
        _ => {}
    }
    if is_wanted && element.matches(":focus-within") != Ok(true) {
        browser::focus("dialog button");
        browser::focus("dialog [autofocus]");
    }
}

//! The browser's Back and Forward. Each of the page's entries in the history holds only its
//! [depth](State::depth), and the two depths are kept equal.

use wasm_bindgen::JsValue;

use super::browser;
use crate::state::{Dialog, Screen, State};

pub struct History {
    /// The depth of the entry that the browser is at.
    depth: usize,
    /// Whether the browser has been sent back, and has not got there yet.
    is_travelling: bool,
    /// The window that was open last, while Forward leads to its entry.
    window: Option<Window>,
}

struct Window {
    dialog: Dialog,
    over: Screen,
    depth: usize,
}

impl History {
    pub fn arrive(state: &mut State) -> Self {
        let history =
            Self { depth: stored_depth().unwrap_or(0), is_travelling: false, window: None };
        if stored_depth().is_some() && state.dialog.is_none() {
            state.travel_to(history.depth);
        }
        history.take_link(state);
        history
    }

    /// The browser has come to another entry: by a link, by a button of its own, or as it was told.
    pub fn follow(&mut self, state: &mut State) {
        // A link makes an entry after the one that was current.
        self.depth = stored_depth().unwrap_or(self.depth + 1);
        if !std::mem::take(&mut self.is_travelling) && stored_depth().is_some() {
            state.travel_to(self.depth);
            let is_here = |it: &Window| (it.depth, it.over) == (self.depth, state.screen());
            if let Some(window) = self.window.take_if(|it| is_here(it)) {
                state.dialog = Some(window.dialog);
            }
        }
        self.take_link(state);
    }

    pub fn sync(&mut self, state: &State) {
        let depth = state.depth();
        match &state.dialog {
            Some(dialog) if !asks_first(dialog) => {
                self.window = Some(Window { dialog: dialog.clone(), over: state.screen(), depth });
            }
            _ => _ = self.window.take_if(|it| it.depth <= depth || self.depth < depth),
        }
        let Some(history) = own_history().filter(|_| !self.is_travelling) else { return };
        if depth < self.depth {
            self.is_travelling = history.go_with_delta(depth as i32 - self.depth as i32).is_ok();
        }
        while self.depth < depth && history.push_state(&JsValue::from(self.depth + 1), "").is_ok() {
            self.depth += 1;
        }
    }

    /// Takes the fragment out of the address, so that a reload does not restart the game.
    fn take_link(&self, state: &mut State) {
        let fragment = browser::window().location().hash().ok().filter(|it| it.len() > 1);
        if let Ok(history) = browser::window().history() {
            _ = history.replace_state_with_url(&self.depth.into(), "", Some(&browser::address()));
        }
        if let Some(fragment) = fragment {
            state.follow(&fragment, browser::fresh_seed());
        }
    }
}

/// Such a question has been answered once its window is closed, and is not asked again.
fn asks_first(dialog: &Dialog) -> bool {
    use Dialog::{Abandon, AbandonDraft, Delete, Restart};
    matches!(dialog, Restart | Abandon(_) | AbandonDraft { .. } | Delete { .. })
}

/// In a frame the history is the host's, and is left alone.
fn own_history() -> Option<web_sys::History> {
    browser::window().history().ok().filter(|_| !browser::is_embedded())
}

fn stored_depth() -> Option<usize> {
    own_history()?.state().ok()?.as_f64().map(|depth| depth as usize)
}

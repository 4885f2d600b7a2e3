//! Which keys and clicks count: those that act on what the player has seen.

use std::time::Duration;

use pvz_terminal::{Gesture, Input, Key};
use pvz_view::{InputGuard, Trigger};

use crate::app::App;

/// A terminal does not say that a key is held. It then repeats faster than anyone taps.
const HELD: Duration = Duration::from_millis(90);
/// About the width and height of a character, in pixels.
const CELL: (i32, i32) = (8, 16);

/// All that decides what an input means.
#[derive(Clone, PartialEq)]
struct ScreenMode {
    game: pvz_view::Mode,
    has_menu: bool,
    has_popup: bool,
    is_typing: bool,
    is_bot_playing: bool,
}

#[derive(Default)]
pub struct Guard {
    guard: InputGuard<ScreenMode>,
    /// When the input at hand came.
    now: Duration,
    /// The latest key, when it came, and whether it was held.
    latest: Option<(Key, Duration, bool)>,
    was_hidden: bool,
}

impl Guard {
    /// Takes note of the time, and of a panel that an animation has uncovered meanwhile.
    pub fn look(&mut self, app: &App, now: Duration) {
        let is_hidden = mode(app).is_none();
        if self.was_hidden && !is_hidden {
            self.guard.note_appearance(now);
        }
        (self.now, self.was_hidden) = (now, is_hidden);
    }

    /// Takes note of what the input has led to. A panel that a key uncovered was asked for.
    pub fn settle(&mut self, app: &App) {
        self.was_hidden = mode(app).is_none();
    }

    pub fn admits(&mut self, app: &App, input: &Input) -> bool {
        self.guard.note_turn(app.scene().turn);
        match *input {
            Input::Key(key) => {
                let is_seen =
                    self.guard.admits(Trigger::Key(format!("{key:?}")), mode(app), self.now);
                let is_held = self.is_held(key);
                (is_seen && !is_held) || is_harmless(app, key)
            }
            Input::Mouse(Gesture::Click, column, row) => {
                let spot = Trigger::Press(i32::from(column) * CELL.0, i32::from(row) * CELL.1);
                self.guard.admits(spot, mode(app), self.now)
            }
            _ => true,
        }
    }

    /// Keys that come all at once were typed ahead, unless they go on from one that was held.
    fn is_held(&mut self, key: Key) -> bool {
        let is_held = self.latest.is_some_and(|(latest, at, was_held)| {
            latest == key && if at == self.now { was_held } else { self.now < at + HELD }
        });
        self.latest = Some((key, self.now, is_held));
        is_held
    }
}

/// There is none while an animation hides an ending or a decision.
fn mode(app: &App) -> Option<ScreenMode> {
    let is_hidden = app.animation.is_running() && app.scene().has_panel();
    (!is_hidden).then(|| ScreenMode {
        game: app.feedback.mode(&app.seat),
        has_menu: app.menu.is_some(),
        has_popup: app.popup.is_some(),
        is_typing: app.line.is_some(),
        is_bot_playing: app.is_bot_playing(),
    })
}

/// Whether a key only types, scrolls or moves a cursor, and so may be held down.
fn is_harmless(app: &App, key: Key) -> bool {
    let is_on_lawn = app.menu.is_none() && app.popup.is_none() && app.line.is_none();
    let do_arrows_play =
        app.seat.is_steering() || app.seat.question().is_some_and(|it| !it.answers.is_empty());
    match key {
        Key::Enter | Key::Esc => false,
        Key::Up | Key::Down | Key::Left | Key::Right => !(is_on_lawn && do_arrows_play),
        Key::Char(_) => app.popup.is_none() && !is_on_lawn,
        _ => true,
    }
}

//! Which screen is on show, the way that led to it, and the way that Back has undone.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Screen {
    #[default]
    Home,
    Campaign,
    Puzzles,
    Almanac,
    Records,
    Workshop,
    Editor,
    Battle,
    Replay,
}

/// No screen is on the trail twice, since the page has one game, one replay and one draft.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Navigation {
    /// The screens after Home, in order. The last is on show.
    trail: Vec<Screen>,
    /// Those that Forward returns to, the nearest last.
    ahead: Vec<Screen>,
}

impl Navigation {
    pub fn screen(&self) -> Screen {
        self.trail.last().copied().unwrap_or_default()
    }

    /// The screen that this one was reached from.
    pub fn previous(&self) -> Screen {
        self.trail.iter().rev().nth(1).copied().unwrap_or_default()
    }

    /// How many steps this screen is from Home.
    pub fn depth(&self) -> usize {
        self.trail.len()
    }

    /// Goes back to a screen if it led here, and otherwise on to it.
    pub fn go(&mut self, screen: Screen) {
        match self.trail.iter().position(|it| *it == screen) {
            Some(index) => self.travel_to(index + 1),
            None if screen == Screen::Home => self.travel_to(0),
            None => self.enter(screen),
        }
    }

    /// Goes on to a screen that has new content. If it showed something else earlier, that is gone.
    pub fn enter(&mut self, screen: Screen) {
        self.retain(|it| it != screen);
        self.trail.push(screen);
        self.ahead.clear();
    }

    /// Goes back or forward, as near to `depth` as there are screens.
    pub fn travel_to(&mut self, depth: usize) {
        while self.depth() > depth {
            self.ahead.extend(self.trail.pop());
        }
        while let Some(next) = self.ahead.pop_if(|_| self.trail.len() < depth) {
            self.trail.push(next);
        }
    }

    /// Forgets the screens that have nothing left to show.
    pub fn retain(&mut self, has_content: impl Fn(Screen) -> bool) {
        self.trail.retain(|it| has_content(*it));
        self.ahead.retain(|it| has_content(*it));
    }
}

use std::fmt;

use pvz_commands::{Controller, Notice};

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Colors {
    /// None are wanted.
    None,
    /// The 16 of its own palette.
    Ansi16,
    /// The 256 of xterm.
    Ansi256,
    /// Any.
    Rgb,
}

/// An unfinished game, and what to tell the player about it.
pub type Resumed = (Controller, Vec<Notice>);

/// Opens an unfinished game, or says why it cannot.
pub type Resume = Box<dyn FnMut() -> Result<Resumed, String>>;

/// How the game is shown, and how it starts.
#[non_exhaustive]
pub struct Options {
    /// The colours to use.
    pub colors: Colors,
    /// Whether to draw with ASCII characters only.
    pub is_ascii: bool,
    /// Whether animations start on.
    pub is_animated: bool,
    /// Whether to open with the start screen, and not with the controller's game.
    pub starts_at_menu: bool,
    /// Whether the bot plays from the start.
    pub starts_watching: bool,
    /// What to tell the player first.
    pub notices: Vec<Notice>,
    /// What the start screen's "Continue" does, if it is to be offered.
    pub resume: Option<Resume>,
    /// The name of the rule set whose run and daily run are on the start screen's first page.
    pub featured: Option<&'static str>,
    /// Opens today's daily run of that rule set, if it has been left unfinished.
    pub resume_daily: Option<Box<dyn FnMut() -> Option<Resumed>>>,
    pub(crate) new_seed: fn() -> i64,
}

impl Options {
    /// 256 colours, with animations. The start screen offers the seeds that `new_seed` draws.
    pub fn new(new_seed: fn() -> i64) -> Self {
        Self {
            colors: Colors::Ansi256,
            is_ascii: false,
            is_animated: true,
            starts_at_menu: false,
            starts_watching: false,
            notices: Vec::new(),
            resume: None,
            featured: None,
            resume_daily: None,
            new_seed,
        }
    }
}

impl fmt::Debug for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut options = f.debug_struct("Options");
        options
            .field("colors", &self.colors)
            .field("is_ascii", &self.is_ascii)
            .finish_non_exhaustive()
    }
}

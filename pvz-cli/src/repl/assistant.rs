use std::borrow::Cow;

use pvz_commands::{Controller, printable};
use rustyline::{
    Context, Helper,
    completion::{Completer, Pair},
    highlight::Highlighter,
    hint::{Hint, Hinter},
    history::FileHistory,
    validate::Validator,
};

use crate::views::Paint;

pub type Editor = rustyline::Editor<Assistant, FileHistory>;

/// Helps with the line being typed. It owns the controller, since completions depend on the game.
pub struct Assistant {
    pub controller: Controller,
    pub paint: Paint,
    pub prompt: &'static str,
}

impl Helper for Assistant {}

impl Validator for Assistant {}

impl Completer for Assistant {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let (start, words) = self.controller.complete(&line[..cursor]);
        let pair = |word: String| Pair { replacement: format!("{word} "), display: word };
        Ok((start, words.into_iter().map(pair).collect()))
    }
}

/// Parameters to be typed. Unlike a plain string, the right arrow does not insert it.
pub struct Usage(String);

impl Hint for Usage {
    fn display(&self) -> &str {
        &self.0
    }

    fn completion(&self) -> Option<&str> {
        None
    }
}

impl Hinter for Assistant {
    type Hint = Usage;

    fn hint(&self, line: &str, cursor: usize, _: &Context<'_>) -> Option<Usage> {
        pvz_terminal::remember_line(format!("{}{}", self.prompt, printable(line)));
        self.controller.usage_hint(line).filter(|_| cursor == line.len()).map(Usage)
    }
}

impl Highlighter for Assistant {
    /// A paste can bring control characters into the line.
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        let steers = |c: char| c.is_control() && c != '\n' && c != '\t';
        if line.contains(steers) { line.replace(steers, "?").into() } else { line.into() }
    }

    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        self.paint.faint(hint).into()
    }
}

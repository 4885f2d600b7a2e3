//! What the line editor asks at each key: colours, a suggestion, a preview and completions.

use std::{
    borrow::Cow,
    cell::{Ref, RefCell},
};

use pvz_commands::{Controller, Prospect, TypedLine, completions, printable};
use rustyline::{
    Changeset, CompletionType, Context, Helper,
    completion::{Completer, Pair},
    highlight::{CmdKind, Highlighter},
    hint::{Hint, Hinter},
    history::FileHistory,
    line_buffer::LineBuffer,
    validate::Validator,
};

use super::{
    colours, file_names,
    keys::{Keys, Request},
    preview,
    recall::Recall,
};
use crate::views::Paint;

/// With more completions than this, their notes would push the board off the screen.
const MAX_NOTED: usize = 12;
/// A longer line is no turn that somebody has typed, and is not worth reading at each key.
const MAX_READ_BYTES: usize = 512;

pub type Editor = rustyline::Editor<Assistant, FileHistory>;

/// Helps with the line being typed. It owns the controller, since all of that depends on the game.
pub struct Assistant {
    pub controller: Controller,
    pub keys: Keys,
    paint: Paint,
    prompt: &'static str,
    /// Whether it shows nothing unasked, since a screen reader would read each change aloud.
    is_quiet: bool,
    recall: Recall,
    /// The line that was read last, which the editor asks about several times for each key.
    read: RefCell<(String, TypedLine)>,
}

impl Assistant {
    pub fn new(controller: Controller, paint: Paint, prompt: &'static str, is_quiet: bool) -> Self {
        let (keys, recall, read) = Default::default();
        Self { controller, keys, paint, prompt, is_quiet, recall, read }
    }

    pub fn begin_line(&mut self, recall: Recall) {
        self.recall = recall;
        self.read.take();
    }

    fn read(&self, line: &str) -> Ref<'_, TypedLine> {
        if self.read.borrow().0 != line {
            let session = self.controller.session();
            let typed = is_readable(line).then(|| TypedLine::read(session, line));
            self.read.replace((line.to_owned(), typed.unwrap_or_default()));
        }
        Ref::map(self.read.borrow(), |(_, typed)| typed)
    }

    /// The rest of an earlier line that is legal now, or else of the only word that fits.
    fn suggestion(&self, line: &str) -> Option<String> {
        let session = self.controller.session();
        self.recall.suggestion(line, session).or_else(|| {
            let (start, found) = completions(session, line);
            let typed = line.len() - start;
            match &found[..] {
                [only] if typed > 0 => only.text.get(typed..).map(str::to_owned),
                _ => None,
            }
        })
    }

    fn completions(&self, line: &str) -> (usize, Vec<Pair>) {
        let session = self.controller.session();
        if let Some(names) = file_names::complete(session.rule_set(), line) {
            return names;
        }
        let (start, found) = completions(session, line);
        let has_notes = found.len() <= MAX_NOTED;
        let pairs = found.into_iter().map(|it| Pair {
            replacement: format!("{} ", it.text),
            display: match it.note.filter(|_| has_notes) {
                Some(note) => format!("{} ({note})", it.text),
                None => it.text,
            },
        });
        (start, pairs.collect())
    }
}

/// A paste can bring several lines, or control characters.
fn is_readable(line: &str) -> bool {
    line.len() <= MAX_READ_BYTES && printable(line) == line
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
        let recalled = match self.keys.request() {
            Some(Request::Earlier) => self.recall.earlier(line, self.controller.session()),
            Some(Request::Later) => self.recall.later(line),
            _ => return Ok(self.completions(&line[..cursor])),
        };
        let pair = |line: String| Pair { display: line.clone(), replacement: line };
        Ok((0, Vec::from_iter(recalled.map(pair))))
    }

    fn update(&self, line: &mut LineBuffer, start: usize, text: &str, changes: &mut Changeset) {
        let is_recalled = matches!(self.keys.request(), Some(Request::Earlier | Request::Later));
        line.replace(start..if is_recalled { line.len() } else { line.pos() }, text, changes);
    }
}

/// All that follows the typed text.
pub struct Advice {
    shown: String,
    /// What the right arrow takes. It does not take the names of parameters.
    suggestion: Option<String>,
}

impl Hint for Advice {
    fn display(&self) -> &str {
        &self.shown
    }

    fn completion(&self) -> Option<&str> {
        self.suggestion.as_deref()
    }
}

impl Hinter for Assistant {
    type Hint = Advice;

    fn hint(&self, line: &str, cursor: usize, _: &Context<'_>) -> Option<Advice> {
        pvz_terminal::remember_line(format!("{}{}", self.prompt, printable(line)));
        if self.is_quiet || line.trim().is_empty() || !is_readable(line) {
            return None;
        }
        let (typed, is_at_end) = (self.read(line), cursor == line.len());
        let is_open = is_at_end && !matches!(typed.prospect, Prospect::Refused(_));
        let suggestion =
            is_open.then(|| self.suggestion(line)).flatten().filter(|it| !it.is_empty());
        let ahead = suggestion.as_ref().or(typed.lacking.as_ref().filter(|_| is_open));
        let under = preview::under(&typed.prospect).into_iter().map(|line| format!("\n{line}"));
        Some(Advice { shown: ahead.cloned().into_iter().chain(under).collect(), suggestion })
    }
}

impl Highlighter for Assistant {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        if self.is_quiet || !is_readable(line) {
            let steers = |c: char| c.is_control() && c != '\n' && c != '\t';
            return line.replace(steers, "?").into();
        }
        colours::line(self.paint, line, &self.read(line)).into()
    }

    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        colours::advice(self.paint, hint, &self.read.borrow().1.prospect).into()
    }

    /// The editor lists them over the preview, which it does not erase first.
    fn highlight_candidate<'c>(&self, candidate: &'c str, _: CompletionType) -> Cow<'c, str> {
        if self.is_quiet { candidate.into() } else { format!("{candidate}\x1b[J").into() }
    }

    /// Any edit can change the colour of an earlier word.
    fn highlight_char(&self, _: &str, _: usize, kind: CmdKind) -> bool {
        !self.is_quiet && kind != CmdKind::MoveCursor
    }
}

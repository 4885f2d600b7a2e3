//! The earlier lines, in the order in which they are worth offering in the game as it stands.

use std::{
    cell::{OnceCell, RefCell},
    collections::HashSet,
};

use pvz_commands::{ErrorKind, Session, TypedLine};

/// A suggestion is looked for at each key, so only among so many of the lines that fit.
const MAX_SEARCHED: usize = 250;

#[derive(Default)]
pub struct Recall {
    /// Each line once, the latest first.
    lines: Vec<Earlier>,
    /// What was typed before Up was first pressed, and then each line that it has brought.
    trail: RefCell<Vec<String>>,
}

struct Earlier {
    text: String,
    /// It is worked out only if the line comes into question.
    refusal: OnceCell<Option<ErrorKind>>,
}

impl Earlier {
    fn refusal(&self, session: &Session) -> Option<ErrorKind> {
        *self.refusal.get_or_init(|| TypedLine::refusal(session, &self.text).map(|it| it.kind()))
    }
}

impl Recall {
    /// It holds until the game changes. `history` starts with the oldest line.
    pub fn new<'a>(history: impl DoubleEndedIterator<Item = &'a String>) -> Self {
        let mut seen = HashSet::new();
        let distinct = history.rev().filter(|line| seen.insert(*line));
        let lines = distinct.map(|line| Earlier { text: line.clone(), refusal: OnceCell::new() });
        Self { lines: lines.collect(), trail: RefCell::default() }
    }

    fn starting_with(&self, typed: &str) -> impl Iterator<Item = &Earlier> + Clone {
        self.lines.iter().filter(move |line| line.text.starts_with(typed))
    }

    /// The rest of the latest legal line that starts as `typed` does.
    pub fn suggestion(&self, typed: &str, session: &Session) -> Option<String> {
        let mut fitting = self.starting_with(typed).take(MAX_SEARCHED);
        let found = fitting.find(|line| line.refusal(session).is_none())?;
        Some(found.text[typed.len()..].to_owned())
    }

    /// The line that Up puts in the place of `shown`.
    pub fn earlier(&self, shown: &str, session: &Session) -> Option<String> {
        let mut trail = self.trail.borrow_mut();
        if trail.last().is_none_or(|last| last != shown) {
            *trail = vec![shown.to_owned()];
        }
        // A command that has just been misspelt is the line to mend.
        let comes_first = |line: &&Earlier| match line.refusal(session) {
            Some(ErrorKind::UnknownCommand) => line.text == self.lines[0].text,
            refusal => refusal.is_none(),
        };
        let found = {
            let fitting = self.starting_with(&trail[0]).filter(|line| line.text != trail[0]);
            let others = fitting.clone().filter(|line| !comes_first(line));
            fitting.filter(comes_first).chain(others).nth(trail.len() - 1)?.text.clone()
        };
        trail.push(found.clone());
        Some(found)
    }

    /// The line that Down puts in the place of `shown`.
    pub fn later(&self, shown: &str) -> Option<String> {
        let mut trail = self.trail.borrow_mut();
        trail.pop_if(|last| last == shown)?;
        trail.last().cloned()
    }
}

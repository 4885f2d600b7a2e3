//! The earlier lines, in the order in which they are worth offering in the game as it stands.

use std::{cell::RefCell, collections::HashSet};

use pvz_commands::{ErrorKind, Session, TypedLine};

#[derive(Default)]
pub struct Recall {
    /// Each line once, the latest first.
    legal: Vec<String>,
    refused: Vec<String>,
    /// The line that was just entered, if it named no command. It is the one to mend.
    slip: Option<String>,
    /// What was typed before Up was first pressed, and then each line that it has brought.
    trail: RefCell<Vec<String>>,
}

impl Recall {
    /// Sorts `history`, which starts with the oldest line.
    pub fn new(history: Vec<String>, session: &Session) -> Self {
        let (mut recall, mut seen) = (Self::default(), HashSet::new());
        for (age, line) in history.iter().rev().filter(|line| seen.insert(*line)).enumerate() {
            match TypedLine::refusal(session, line).map(|error| error.kind()) {
                None => recall.legal.push(line.clone()),
                Some(ErrorKind::UnknownCommand) if age == 0 => recall.slip = Some(line.clone()),
                Some(_) => recall.refused.push(line.clone()),
            }
        }
        recall
    }

    /// The rest of the latest legal line that starts as `typed` does.
    pub fn suggestion(&self, typed: &str) -> Option<&str> {
        self.legal.iter().find_map(|line| line.strip_prefix(typed))
    }

    /// The line that Up puts in the place of `shown`.
    pub fn earlier(&self, shown: &str) -> Option<String> {
        let mut trail = self.trail.borrow_mut();
        if trail.last().is_none_or(|last| last != shown) {
            *trail = vec![shown.to_owned()];
        }
        let all = self.slip.iter().chain(&self.legal).chain(&self.refused);
        let mut fitting = all.filter(|line| line.starts_with(&trail[0]) && **line != trail[0]);
        let found = fitting.nth(trail.len() - 1)?.clone();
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

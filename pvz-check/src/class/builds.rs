//! Building each submission once, though some are needed before there is an exam.

use std::{
    collections::HashMap,
    ffi::OsString,
    sync::{Mutex, MutexGuard, PoisonError},
};

use rayon::prelude::*;

use crate::{
    Check, Error, Recipe, Submission,
    exam::{Build, Openings, Poll},
};

/// The batches are fixed, so that the rule set does not depend on how many run at once.
const BATCH: usize = 2;

pub struct Builds<'a> {
    recipe: &'a Recipe,
    /// Those made for the poll, by label.
    early: Mutex<HashMap<OsString, Build>>,
}

impl<'a> Builds<'a> {
    pub fn new(recipe: &'a Recipe) -> Self {
        Self { recipe, early: Mutex::default() }
    }

    /// Asks the first submissions which rule set they are for, until that is clear.
    pub fn poll(
        &self,
        check: &Check<'_>,
        submissions: &[Submission],
        openings: &Openings,
    ) -> Result<Poll, Error> {
        let mut poll = Poll::default();
        check.observer.begin(submissions.len(), "submissions asked for their assignment");
        for batch in submissions.chunks(BATCH) {
            let ask = |submission: &Submission| {
                let build = self.take(submission)?;
                let answers = build.openings();
                self.early().insert(submission.label().to_owned(), build);
                check.observer.advance();
                Ok(answers)
            };
            let answers: Vec<_> = batch.par_iter().map(ask).collect::<Result<_, Error>>()?;
            answers.iter().for_each(|programs| poll.add(programs, openings));
            if poll.is_settled() {
                break;
            }
        }
        Ok(poll)
    }

    pub fn take(&self, submission: &Submission) -> Result<Build, Error> {
        let early = self.early().remove(submission.label());
        early.map_or_else(|| Build::new(self.recipe, submission.unpack()?), Ok)
    }

    fn early(&self) -> MutexGuard<'_, HashMap<OsString, Build>> {
        self.early.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

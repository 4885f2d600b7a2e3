//! Marking: many cases, any number of programs, and the causes of all that fails.

mod corroboration;
mod example;
mod exercise;
mod games;
mod grading;
mod marking;
mod opening;
mod options;
mod preparation;
mod rule_set;
mod runner;
mod shipped_records;
mod submission;
mod transcripts;
mod verdict;

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use exercise::Exercise;
pub(crate) use opening::{Opening, Openings};
pub use options::ExamOptions;
use pvz_commands::RuleSet;
use rayon::prelude::*;
pub(crate) use rule_set::Poll;
use runner::Runner;
pub(crate) use submission::Build;

use crate::{
    Case, Checker, Error,
    diagnosis::{Trial, fit},
    grade::Rubric,
    model::{Edition, Slips},
    text::Leniency,
};

/// What `pvz` prints for a case under a rule set. The views belong to a crate above this one.
pub type Transcriber = fn(&RuleSet, &Case) -> Vec<u8>;

/// Cases with their answers, on which any number of programs can be marked.
/// It works on rayon's current pool.
#[derive(Debug)]
pub(crate) struct Exam {
    pub rule_set: RuleSet,
    pub options: ExamOptions,
    /// What was skipped or assumed.
    pub notes: Vec<String>,
    /// None if no grade is given.
    pub rubric: Option<Rubric>,
    openings: Openings,
    edition: Edition,
    transcribe: Transcriber,
    reference: Option<Checker>,
    /// How the reference plays.
    reference_slips: Slips,
    leniency: Leniency,
    is_interrupted: Arc<AtomicBool>,
    exercises: Vec<Exercise>,
}

impl Exam {
    /// How many cases it has.
    pub fn cases(&self) -> usize {
        self.exercises.len()
    }

    /// How many of those are transcripts.
    pub fn transcripts(&self) -> usize {
        self.exercises.iter().filter(|it| it.is_transcript).count()
    }

    /// How many are generated games.
    pub fn games(&self) -> usize {
        self.cases() - self.transcripts()
    }

    /// A case with the reference's answer, which is an [`Error::Reference`] if it gives none.
    fn answer(&self, case: Case) -> Result<Exercise, Error> {
        if self.is_interrupted.load(Ordering::Relaxed) {
            return Err(Error::Interrupted);
        }
        let Some(reference) = &self.reference else {
            let expected = (self.transcribe)(&self.rule_set, &case);
            return Ok(self.exercise(case, &expected));
        };
        let run = reference.run_well(&case)?;
        let exercise = self.exercise(case, &run.stdout);
        // No student is held to more than the teacher's own program does.
        Ok(Exercise { checks_record: exercise.is_record_kept(&run, None), ..exercise })
    }

    /// Finds out how a reference of the teacher's own reads the rules.
    fn calibrate(&mut self) {
        if self.reference.is_some() {
            let exercises = self.exercises.iter().filter(|it| it.is_references);
            let wanted = exercises.map(|it| &it.expectation);
            let trials: Vec<_> =
                wanted.map(|it| Trial { model_case: &it.model_case, found: &it.sights }).collect();
            let slips = fit(self.edition.rules, &trials);
            self.exercises.par_iter_mut().for_each(|it| it.expectation.try_model(slips));
            self.reference_slips = slips;
        }
    }
}

/// Tells a reference that fails one case from a check that cannot go on.
fn tolerated<T>(answer: Result<T, Error>) -> Result<Option<T>, Error> {
    match answer {
        Err(Error::Reference(_)) => Ok(None),
        other => other.map(Some),
    }
}

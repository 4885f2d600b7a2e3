//! Marking: many cases, any number of programs, and the causes of all that fails.

mod example;
mod exercise;
mod games;
mod marking;
mod shipped_records;
mod submission;
mod transcripts;
mod verdict;

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use exercise::Exercise;
use pvz_commands::RuleSet;
use rayon::prelude::*;

use crate::{
    Case, Checker, Error, Program,
    diagnosis::{Trial, can_be_forgiven, fit},
    model::{Edition, Slips},
    text::Leniency,
};

/// What `pvz` prints for a case under a rule set. The views belong to a crate above this one.
pub type Transcriber = fn(&RuleSet, &Case) -> Vec<u8>;

/// Cases with their answers, on which any number of programs can be marked.
///
/// Set its options, add [transcripts](Self::add_transcripts) and [games](Self::add_games), and then
/// [`mark`](Self::mark) each program. It works on rayon's current pool.
#[derive(Debug)]
pub struct Exam {
    rule_set: RuleSet,
    edition: Edition,
    transcribe: Transcriber,
    reference: Option<Checker>,
    /// How the reference plays.
    reference_slips: Slips,
    leniency: Leniency,
    is_confirmed_only: bool,
    /// The ids of the causes that fail no case.
    forgiven: Vec<String>,
    shrinks: bool,
    is_interrupted: Arc<AtomicBool>,
    exercises: Vec<Exercise>,
}

impl Exam {
    /// An exam with no cases yet. It forgives CRLF, a byte order mark and UTF-16.
    pub fn new(rule_set: RuleSet, transcribe: Transcriber) -> Self {
        let edition = Edition::of_rule_set(&rule_set);
        Self {
            rule_set,
            edition,
            transcribe,
            reference: None,
            reference_slips: edition.rules,
            leniency: Leniency { forgives_trailing_space: false },
            is_confirmed_only: false,
            forgiven: Vec::new(),
            shrinks: true,
            is_interrupted: Arc::default(),
            exercises: Vec::new(),
        }
    }

    /// Takes the answers to its games from `program`, and not from `pvz`.
    #[must_use]
    pub fn with_reference(self, program: Program) -> Self {
        let has_record_file = self.rule_set.dialect().has_record_file();
        Self {
            reference: Some(Checker::new(program).providing_record_file(has_record_file)),
            ..self
        }
    }

    /// Lets no mark rest on this project's readings of the rules. It keeps to games that go the same
    /// way under any of them, and does not judge words that the course leaves open.
    #[must_use]
    pub fn confirmed_only(self, is_confirmed_only: bool) -> Self {
        Self { is_confirmed_only, ..self }
    }

    /// Lets a case pass in spite of the [cause](crate::Cause) with this id, which is then not reported.
    ///
    /// # Errors
    ///
    /// If there is no such cause, or nothing after it in a game can be judged.
    pub fn forgiving(mut self, id: &str) -> Result<Self, Error> {
        if !can_be_forgiven(id) {
            return Err(Error::Malformed(format!(
                "{id:?} is no cause that can be forgiven; those are the slips, the wrong figures \
                 and the faults of text, since the rest of the game can still be judged"
            )));
        }
        self.forgiven.push(id.to_owned());
        Ok(self)
    }

    /// Ignores spaces at the end of each line, and empty lines at the very end.
    #[must_use]
    pub fn forgiving_trailing_space(self, forgives_trailing_space: bool) -> Self {
        Self { leniency: Leniency { forgives_trailing_space, ..self.leniency }, ..self }
    }

    /// Sets whether to spend more runs on making each example short. Marks are the same either way.
    #[must_use]
    pub fn shrinking(self, shrinks: bool) -> Self {
        Self { shrinks, ..self }
    }

    /// Has it stop adding cases once `flag` is set. Each [`Program`] takes a flag of its own.
    #[must_use]
    pub fn interrupted_by(self, flag: Arc<AtomicBool>) -> Self {
        Self { is_interrupted: flag, ..self }
    }

    /// How many cases it has.
    pub fn cases(&self) -> usize {
        self.exercises.len()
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

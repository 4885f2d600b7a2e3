//! The shortest case that shows a cause, and still shows it to a student who checks that case alone.

use std::{cmp::Reverse, convert::Infallible};

use super::{Exam, Exercise, Runner, tolerated};
use crate::{
    Case, Error, Finding,
    diagnosis::{Agreement, Likeness, Observation, Symptom, Theory, Trial},
    model::ModelCase,
    shrink::shrink,
};

/// The most tries for one cause. Those on the model start no program, and each that hangs costs the
/// whole time limit.
pub(super) const TRIES_ON_THE_MODEL: usize = 2000;
const TRIES: usize = 60;
const TRIES_WHEN_STUCK: usize = 4;
/// How many of the cases that show a cause soonest are considered.
const CANDIDATES: usize = 8;

/// A cause as one case shows it.
pub(super) struct Instance<'a> {
    pub exercise: &'a Exercise,
    pub seen: &'a Observation,
    pub symptom: Symptom,
}

impl Instance<'_> {
    fn likeness(&self, theory: Theory) -> Likeness {
        let wanted = &self.exercise.expectation;
        let is_astray = !Agreement::of(&wanted.sights, &self.seen.sights).is_whole();
        let trial =
            wanted.trial(&self.seen.sights).filter(|_| self.symptom.is_of_play && is_astray);
        trial.map_or(Likeness::Cause, |trial| theory.likeness(trial, &self.symptom.cause))
    }
}

impl Exam {
    /// The finding for all the `instances` of one cause.
    pub(super) fn finding(
        &self,
        runner: &Runner<'_>,
        theory: Theory,
        mut instances: Vec<Instance<'_>>,
    ) -> Result<Finding, Error> {
        let cases = instances.iter().map(|it| it.exercise.title.clone()).collect();
        instances.sort_by_key(|it| (!it.exercise.is_references, it.symptom.turn));
        let first = &instances[0];
        let (case, Symptom { cause, turn, evidence, .. }) = if self.options.shrinks
            && first.exercise.is_references
        {
            let candidates = instances.iter().filter(|it| it.exercise.is_references);
            let best = candidates.take(CANDIDATES).min_by_key(|it| Reverse(it.likeness(theory)));
            self.shrunk(runner, theory, best.unwrap_or(first))?
        } else {
            (first.exercise.whole_case(), first.symptom.clone())
        };
        Ok(Finding { cause, cases, example: Some(case), command: turn, evidence })
    }

    fn shrunk(
        &self,
        runner: &Runner<'_>,
        theory: Theory,
        instance: &Instance<'_>,
    ) -> Result<(Case, Symptom), Error> {
        let (Instance { exercise, symptom, .. }, likeness) = (instance, instance.likeness(theory));
        let mut shortest = (exercise.whole_case(), symptom.clone());
        let mut shows = |start: &Case, lines: &[&str]| {
            let case = start.with_commands(lines);
            let answer = self.admits(&case).then(|| tolerated(self.answer(case))).transpose()?;
            let Some(exercise) = &answer.flatten() else { return Ok(false) };
            let Some(seen) = &exercise.attempt(runner, self.leniency)? else { return Ok(false) };
            let symptoms = self.verdict(exercise, seen, theory).symptoms.into_iter();
            let alike = symptoms
                .filter(|it| it.cause == symptom.cause)
                .map(|symptom| Instance { exercise, seen, symptom })
                .find(|it| it.likeness(theory) >= likeness);
            Ok::<_, Error>(alike.map(|it| shortest = (exercise.whole_case(), it.symptom)).is_some())
        };
        let input = String::from_utf8_lossy(&exercise.case.input);
        let mut lines: Vec<&str> = input.lines().collect();
        lines.pop_if(|last| *last == "exit");
        let is_stuck = instance.seen.is_stuck();
        let lines = match self.shrunk_on_model(instance, &lines, theory, likeness) {
            Some(guess) if shows(&exercise.case, &guess)? => guess,
            _ => {
                let tries = if is_stuck { TRIES_WHEN_STUCK } else { TRIES };
                shrink(lines, symptom.turn, tries, |lines| shows(&exercise.case, lines))?
            }
        };
        if !is_stuck && exercise.case.record.as_ref().is_some_and(|record| !record.is_empty()) {
            shows(&Case { record: None, ..exercise.case.clone() }, &lines)?;
        }
        Ok(shortest)
    }

    fn shrunk_on_model<'a>(
        &self,
        Instance { exercise, symptom, .. }: &Instance<'_>,
        lines: &[&'a str],
        theory: Theory,
        likeness: Likeness,
    ) -> Option<Vec<&'a str>> {
        let [with, without] = symptom.slips?;
        let matters = |lines: &[&str]| {
            let model_case = &ModelCase::new(self.edition, &exercise.case.with_commands(lines));
            let found: Vec<_> = model_case.play(with).collect();
            let trial = Trial { model_case, found: &found };
            Ok::<_, Infallible>(
                !trial.agreement(without).is_whole()
                    && model_case.is_printable()
                    && (!self.options.confirmed_only || model_case.is_confirmed())
                    && theory.likeness(trial, &symptom.cause) >= likeness,
            )
        };
        let Ok(lines) = shrink(lines.to_vec(), symptom.turn, TRIES_ON_THE_MODEL, matters);
        Some(lines)
    }
}

//! The shortest case that shows a cause.

use std::convert::Infallible;

use super::{Exam, Exercise, tolerated};
use crate::{
    Case, Error, Program,
    diagnosis::{Agreement, Symptom, Theory},
    model::{Script, Slip},
    shrink::shrink,
};

/// The most tries for one cause. Those on the model start no program, and each that hangs costs the
/// whole time limit.
const TRIES_ON_THE_MODEL: usize = 2000;
const TRIES: usize = 60;
const TRIES_WHEN_STUCK: usize = 4;

impl Exam {
    pub(super) fn example(
        &self,
        program: &Program,
        theory: Theory,
        exercise: &Exercise,
        symptom: Symptom,
    ) -> Result<(Case, Symptom), Error> {
        let mut shortest = (exercise.whole_case(), symptom.clone());
        if !self.shrinks || !exercise.is_references {
            return Ok(shortest);
        }
        let mut shows = |start: &Case, lines: &[&str]| {
            let case = start.with_commands(lines);
            let answer = self.admits(&case).then(|| tolerated(self.answer(case))).transpose()?;
            let Some(exercise) = answer.flatten() else { return Ok(false) };
            let Some(seen) = exercise.attempt(program, self.leniency)? else { return Ok(false) };
            let alike =
                exercise.symptoms(&seen, theory).into_iter().find(|it| it.cause == symptom.cause);
            Ok::<_, Error>(alike.map(|alike| shortest = (exercise.whole_case(), alike)).is_some())
        };
        let input = String::from_utf8_lossy(&exercise.case.input);
        let mut lines: Vec<&str> = input.lines().collect();
        lines.pop_if(|last| *last == "exit");
        let guess = symptom
            .slip
            .map(|slip| self.shrunk_on_model(&exercise.case, &lines, symptom.turn, theory, slip));
        let is_stuck = matches!(symptom.cause.id.as_str(), "hang" | "flood");
        let lines = match guess {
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
        case: &Case,
        lines: &[&'a str],
        needed: usize,
        theory: Theory,
        slip: Slip,
    ) -> Vec<&'a str> {
        let matters = |lines: &[&str]| {
            let script = Script::new(&self.rule_set, &case.with_commands(lines));
            let with: Vec<_> = script.play(theory.program).collect();
            let shows = !Agreement::of(script.play(theory.program.toggled(slip)), &with).is_whole();
            Ok::<_, Infallible>(shows && (!self.is_confirmed_only || script.is_confirmed()))
        };
        let Ok(lines) = shrink(lines.to_vec(), needed, TRIES_ON_THE_MODEL, matters);
        lines
    }
}

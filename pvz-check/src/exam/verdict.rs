use super::{Exam, Exercise};
use crate::{
    Cause,
    diagnosis::{Observation, Symptom, Theory},
};

/// How a program did on one case. It passed if there are no symptoms.
#[derive(Default)]
pub(super) struct Verdict {
    pub symptoms: Vec<Symptom>,
    /// Whether it failed, and would pass under other interpretations of the rules.
    pub is_on_interpretations: bool,
}

impl Verdict {
    /// Its symptoms in the order in which they are blamed: those of play, and then those of text.
    pub fn faults(&self) -> impl Iterator<Item = &Symptom> {
        let of = |is_of_play| self.symptoms.iter().filter(move |it| it.is_of_play == is_of_play);
        of(true).chain(of(false))
    }
}

impl Exam {
    pub(super) fn verdict(
        &self,
        exercise: &Exercise,
        seen: &Observation,
        theory: Theory,
    ) -> Verdict {
        let mut symptoms = seen.symptoms(&exercise.expectation, theory);
        symptoms.retain(|symptom| !self.forgives(&symptom.cause));
        // The program's other games may point to a slip, where this one alone would not.
        let may_be_an_interpretation = |symptom: &Symptom| {
            let trial =
                exercise.expectation.trial(&seen.sights).filter(|_| symptom.slips.is_some());
            symptom.cause.is_interpretation
                || trial.is_some_and(|trial| theory.is_another_interpretation(trial))
        };
        let is_on_interpretations =
            !symptoms.is_empty() && symptoms.iter().all(may_be_an_interpretation);
        Verdict { symptoms, is_on_interpretations }
    }

    pub(super) fn forgives(&self, cause: &Cause) -> bool {
        (self.options.confirmed_only && cause.is_interpretation)
            || self.options.forgive.contains(&cause.id)
    }
}

use rayon::prelude::*;

use super::{Exam, example::Instance};
use crate::{
    Cause, Error, Finding, Program, Report,
    diagnosis::{Observation, Theory, Trial, fit},
};

/// After this many hangs or floods in a row, a program is given no more cases.
const MAX_STUCK_IN_A_ROW: usize = 8;
const MAX_BATCH: usize = 128;

impl Exam {
    /// Runs every case on a program, calling `on_case` for each, and says what is wrong with it.
    ///
    /// # Errors
    ///
    /// If the program or the reference cannot be started, or on an interruption.
    pub fn mark(&self, program: &Program, on_case: &(dyn Fn() + Sync)) -> Result<Report, Error> {
        let seen = self.run_all(program, on_case)?;
        let theory = self.theory(&seen);
        let judge = |(exercise, seen): (_, &Option<Observation>)| {
            seen.as_ref().map(|seen| self.verdict(exercise, seen, theory)).unwrap_or_default()
        };
        let verdicts: Vec<_> = self.exercises.par_iter().zip(&seen).map(judge).collect();
        let (mut report, mut groups) = (Report::default(), Vec::new());
        for ((exercise, seen), verdict) in self.exercises.iter().zip(&seen).zip(verdicts) {
            let has_passed = verdict.symptoms.is_empty();
            report.passed += usize::from(has_passed);
            report.transcripts_passed += usize::from(has_passed && exercise.is_transcript);
            report.play_passed += usize::from(verdict.symptoms.iter().all(|it| !it.is_of_play));
            report.failed_on_interpretations += usize::from(verdict.is_on_interpretations);
            let Some(seen) = seen else { continue };
            for symptom in verdict.symptoms {
                file(&mut groups, Instance { exercise, seen, symptom });
            }
        }
        report.failed = self.cases() - report.passed;
        let finding = |instances| self.finding(program, theory, instances);
        report.findings = groups.into_par_iter().map(finding).collect::<Result<_, Error>>()?;
        if seen.len() < self.cases() {
            let sentence = format!(
                "After {MAX_STUCK_IN_A_ROW} hangs or floods in a row, the rest count as failed."
            );
            let cause = Cause::new("not-run", sentence);
            report.findings.push(self.fail_from(seen.len(), cause, Vec::new(), on_case));
        }
        Ok(report)
    }

    pub(super) fn fail_from(
        &self,
        first: usize,
        cause: Cause,
        details: Vec<String>,
        on_case: &dyn Fn(),
    ) -> Finding {
        let cases = self.exercises[first..].iter().inspect(|_| on_case());
        Finding::without_example(cause, cases.map(|it| it.title.clone()).collect(), details)
    }

    /// The batches are fixed, so that a mark does not depend on how many run at once.
    fn run_all(
        &self,
        program: &Program,
        on_case: &(dyn Fn() + Sync),
    ) -> Result<Vec<Option<Observation>>, Error> {
        let is_stuck =
            |seen: &Option<Observation>| seen.as_ref().is_some_and(Observation::is_stuck);
        let mut seen = Vec::new();
        while seen.len() < self.cases() {
            let size = seen.len().clamp(MAX_STUCK_IN_A_ROW, MAX_BATCH);
            let batch = self.exercises[seen.len()..].par_iter().take(size).with_max_len(1);
            let attempts =
                batch.map(|it| it.attempt(program, self.leniency).inspect(|_| on_case()));
            seen.extend(attempts.collect::<Result<Vec<_>, Error>>()?);
            if seen.iter().rev().take(MAX_STUCK_IN_A_ROW).all(is_stuck) {
                break;
            }
        }
        Ok(seen)
    }

    fn theory(&self, seen: &[Option<Observation>]) -> Theory {
        let trials = self.exercises.iter().zip(seen).filter_map(|(exercise, seen)| {
            let wanted = &exercise.expectation;
            wanted.trial(seen.as_ref().map_or(&wanted.sights, |seen| &seen.sights))
        });
        let trials: Vec<Trial<'_>> = trials.collect();
        let reference = self.reference_slips;
        let has_failed = seen.iter().any(Option::is_some);
        Theory { reference, program: if has_failed { fit(reference, &trials) } else { reference } }
    }
}

/// Puts an instance with the others of its cause.
fn file<'a>(groups: &mut Vec<Vec<Instance<'a>>>, instance: Instance<'a>) {
    match groups.iter_mut().find(|group| group[0].symptom.cause == instance.symptom.cause) {
        Some(group) => group.push(instance),
        None => groups.push(vec![instance]),
    }
}

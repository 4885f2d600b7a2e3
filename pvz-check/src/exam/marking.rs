use std::collections::HashMap;

use rayon::prelude::*;

use super::{Exam, Exercise, Opening, Runner, example::Instance};
use crate::{
    Cause, Error, Finding, Program, Report,
    diagnosis::{Observation, Theory, Trial, fit},
    grade::{Charge, Topic},
};

/// After this many hangs or floods in a row, a program is given no more cases.
pub(super) const MAX_STUCK_IN_A_ROW: usize = 8;
const MAX_BATCH: usize = 128;

impl Exam {
    /// Runs every case on a program, calling `on_case` for each, and says what is wrong with it.
    ///
    /// # Errors
    ///
    /// If the program or the reference cannot be started, or on an interruption.
    pub fn mark(&self, program: &Program, on_case: &(dyn Fn() + Sync)) -> Result<Report, Error> {
        let runner = &Runner::new(program);
        let seen = self.run_all(runner, on_case)?;
        let theory = self.theory(runner, &seen)?;
        let judge = |(exercise, seen): (_, &Option<Observation>)| {
            seen.as_ref().map(|seen| self.verdict(exercise, seen, theory)).unwrap_or_default()
        };
        let verdicts: Vec<_> = self.exercises.par_iter().zip(&seen).map(judge).collect();
        let (mut report, mut groups) = (Report::default(), Vec::new());
        let (mut charges, mut costs) = (Vec::new(), HashMap::<Cause, f64>::new());
        for ((exercise, seen), verdict) in self.exercises.iter().zip(&seen).zip(verdicts) {
            let has_passed = verdict.symptoms.is_empty();
            report.passed += usize::from(has_passed);
            report.transcripts_passed += usize::from(has_passed && exercise.is_transcript);
            report.play_passed += usize::from(verdict.symptoms.iter().all(|it| !it.is_of_play));
            report.failed_on_interpretations += usize::from(verdict.is_on_interpretations);
            let (Some(seen), Some(first)) = (seen, verdict.faults().next()) else { continue };
            let topics = verdict.faults().map(|it| it.cause.topic).collect();
            let charge = Charge { topics, is_of_play: first.is_of_play };
            *costs.entry(first.cause.clone()).or_default() += charge.cost();
            charges.push(charge);
            for symptom in verdict.symptoms {
                file(&mut groups, Instance { exercise, seen, symptom });
            }
        }
        report.failed = self.cases() - report.passed;
        let cost =
            |index: &usize| costs.get(&groups[*index][0].symptom.cause).copied().unwrap_or(0.0);
        if let Some(worst) =
            (0..groups.len()).rev().max_by(|one, other| cost(one).total_cmp(&cost(other)))
        {
            groups[..=worst].rotate_right(1);
        }
        let finding = |instances| self.finding(runner, theory, instances);
        report.findings = groups.into_par_iter().map(finding).collect::<Result<_, Error>>()?;
        if seen.len() < self.cases() {
            let sentence = format!(
                "After {MAX_STUCK_IN_A_ROW} hangs or floods in a row, the rest count as failed."
            );
            let cause = Cause::new("not-run", sentence);
            report.findings.push(self.fail_from(seen.len(), cause, Vec::new(), on_case));
        }
        charges.resize(report.failed, Charge { topics: vec![Topic::Commands], is_of_play: true });
        let grade = self.rubric.as_ref().map(|rubric| self.grade(rubric, runner, theory, &charges));
        report.grade = grade.transpose()?;
        if report.passed == 0
            && self.reference.is_none()
            && !seen.iter().flatten().all(Observation::is_stuck)
        {
            let likely = self.openings.likeliest(&Opening::of(program)?).map(|it| it.name());
            report.other_rules = likely.filter(|name| *name != self.rule_set.name());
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
        runner: &Runner<'_>,
        on_case: &(dyn Fn() + Sync),
    ) -> Result<Vec<Option<Observation>>, Error> {
        let is_stuck =
            |seen: &Option<Observation>| seen.as_ref().is_some_and(Observation::is_stuck);
        let mut seen = Vec::new();
        while seen.len() < self.cases() {
            let size = seen.len().clamp(MAX_STUCK_IN_A_ROW, MAX_BATCH);
            let batch = self.exercises[seen.len()..].par_iter().take(size).with_max_len(1);
            let attempts = batch.map(|it| it.attempt(runner, self.leniency).inspect(|_| on_case()));
            seen.extend(attempts.collect::<Result<Vec<_>, Error>>()?);
            if seen.iter().rev().take(MAX_STUCK_IN_A_ROW).all(is_stuck) {
                break;
            }
        }
        Ok(seen)
    }

    fn theory(&self, runner: &Runner<'_>, seen: &[Option<Observation>]) -> Result<Theory, Error> {
        let reference = self.reference_slips;
        if seen.iter().all(Option::is_none) {
            return Ok(Theory { reference, program: reference });
        }
        let cases = self.exercises.iter().zip(seen).filter_map(|(exercise, seen)| {
            let wanted = &exercise.expectation;
            Some((
                exercise,
                wanted.trial(seen.as_ref().map_or(&wanted.sights, |seen| &seen.sights))?,
            ))
        });
        let cases: Vec<(&Exercise, Trial<'_>)> = cases.collect();
        let trials: Vec<Trial<'_>> = cases.iter().map(|(_, trial)| *trial).collect();
        self.corroborated(runner, Theory { reference, program: fit(reference, &trials) }, &cases)
    }
}

/// Puts an instance with the others of its cause.
fn file<'a>(groups: &mut Vec<Vec<Instance<'a>>>, instance: Instance<'a>) {
    match groups.iter_mut().find(|group| group[0].symptom.cause == instance.symptom.cause) {
        Some(group) => group.push(instance),
        None => groups.push(vec![instance]),
    }
}

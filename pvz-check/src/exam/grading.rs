//! Putting a program through the rubric.

use rayon::prelude::*;

use super::{Exam, Runner, marking::MAX_STUCK_IN_A_ROW};
use crate::{
    Case, Cause, Error, Fault,
    diagnosis::Theory,
    grade::{Charge, Criterion, Grade, Probe, Rubric, Shown, Task, Unmet},
    model::{ModelCase, Slips},
    program::Run,
    transcript::{COUNTERS, Records},
};

impl Exam {
    pub(super) fn set_rubric(&self) -> Result<Rubric, Error> {
        let answer = |case: &Case| match &self.reference {
            Some(reference) => reference.run(case).map(|run| self.shown(case, &run)),
            None => Ok(self.own_answer(case)),
        };
        let answer = |probe: &Probe| probe.play(&self.edition, answer);
        let rubric = Rubric::new(&self.edition, self.options.refusals, answer)?;
        if rubric.topics().next().is_some() && rubric.weight(&self.options.weights) == 0.0 {
            return Err(Error::Malformed("--weights leaves no topic that counts".to_owned()));
        }
        Ok(rubric)
    }

    /// What `pvz` shows. It writes no file here, so the records are worked out.
    fn own_answer(&self, case: &Case) -> Shown {
        let shown = self.read(case, &(self.transcribe)(&self.rule_set, case));
        let records = ModelCase::new(self.edition, case).records_after(&shown.sights);
        Shown { records, ..shown }
    }

    fn read(&self, case: &Case, output: &[u8]) -> Shown {
        let commands = case.input.iter().filter(|byte| **byte == b'\n').count();
        Shown::read(&self.leniency.tidy(output), commands + 1, self.edition.cols)
    }

    fn shown(&self, case: &Case, run: &Run) -> Shown {
        let fault = Fault::of(&run.ending);
        Shown {
            has_ended_well: fault.is_none(),
            is_stuck: matches!(fault, Some(Fault::Hang(_) | Fault::Flood)),
            records: run.record.as_deref().and_then(Records::parse),
            ..self.read(case, &run.stdout)
        }
    }

    pub(super) fn grade(
        &self,
        rubric: &Rubric,
        runner: &Runner<'_>,
        theory: Theory,
        charges: &[Charge],
    ) -> Result<Grade, Error> {
        let play = |task: &Task| {
            task.probe
                .play(&self.edition, |case| runner.run(case).map(|run| self.shown(case, &run)))
        };
        let mut played = Vec::new();
        for batch in rubric.tasks.chunks(MAX_STUCK_IN_A_ROW) {
            let batch: Vec<_> = batch.par_iter().map(play).collect::<Result<_, Error>>()?;
            let is_hopeless = batch.iter().all(|(_, shown)| shown.is_stuck);
            played.extend(batch);
            if is_hopeless {
                break;
            }
        }
        if !played.iter().any(|(_, shown)| shown.has_board()) {
            return Ok(rubric.zero());
        }
        let (forgiven, mut unmet) = (self.forgiven_slips(theory), Vec::new());
        for (index, task) in rubric.tasks.iter().enumerate() {
            let played = played.get(index);
            let is_met = |criterion| {
                played.is_some_and(|(case, found)| {
                    self.is_met(criterion, task, case, found, forgiven)
                })
            };
            unmet.extend(task.criteria.iter().filter(|(_, it)| !is_met(it)).map(|(topic, it)| {
                Unmet {
                    topic: *topic,
                    criterion: it.words.clone(),
                    input: Probe::words(played.map_or(&task.case, |(case, _)| case), *topic),
                }
            }));
        }
        unmet.sort_by_key(|it| it.topic as usize);
        Ok(rubric.grade(unmet, charges, self.cases(), &self.options.weights))
    }

    /// How the reference would play with those of the program's slips that are forgiven.
    fn forgiven_slips(&self, theory: Theory) -> Slips {
        let points = theory.program.apart_from(theory.reference);
        let forgiven = points.filter(|point| self.forgives(&theory.cause(*point, &self.edition)));
        forgiven.fold(theory.reference, |slips, point| slips.taking(point, theory.program))
    }

    fn is_met(
        &self,
        criterion: &Criterion,
        Task { wanted, .. }: &Task,
        case: &Case,
        found: &Shown,
        forgiven: Slips,
    ) -> bool {
        if criterion.holds(wanted, found) {
            return true;
        } else if self.options.forgive.is_empty() {
            return false;
        }
        let (mut wanted, mut found) = (wanted.clone(), found.clone());
        if forgiven != self.reference_slips {
            wanted.sights = ModelCase::new(self.edition, case).play(forgiven).collect();
        }
        for index in (0..COUNTERS.len()).filter(|index| self.forgives(&Cause::of_count(*index, "")))
        {
            for (own, right) in found.sights.iter_mut().zip(&wanted.sights) {
                own.board.counters[index] = right.board.counters[index];
            }
        }
        criterion.holds(&wanted, &found)
            || criterion.excuses.iter().any(|it| self.forgives(&(*it).into()))
    }
}

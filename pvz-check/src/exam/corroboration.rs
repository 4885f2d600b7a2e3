//! In one long game, some slip can fit by luck. Such a slip is tested before it is named.

use std::convert::Infallible;

use super::{Exam, Exercise, Runner, example::TRIES_ON_THE_MODEL};
use crate::{
    Error,
    diagnosis::{Agreement, Theory, Trial},
    model::{ModelCase, Slips},
    shrink::shrink,
    transcript,
};

/// The most lines of an input that is short.
const SHORT: usize = 20;

impl Exam {
    /// The theory without each slip that only one case bears out, unless a short input shows it.
    pub(super) fn corroborated(
        &self,
        runner: &Runner<'_>,
        mut theory: Theory,
        trials: &[(&Exercise, Trial<'_>)],
    ) -> Result<Theory, Error> {
        for point in theory.program.apart_from(theory.reference) {
            let (with, without) = (theory.program, theory.program.taking(point, theory.reference));
            let mut witnesses = trials.iter().filter_map(|(exercise, trial)| {
                Some((*exercise, trial.agreement(without).falls_behind(trial.agreement(with))?))
            });
            if let (Some((exercise, turn)), None) = (witnesses.next(), witnesses.next())
                && turn > SHORT
                && !self.forgives(&theory.cause(point, &self.edition))
                && !self.shows_in_short(runner, exercise, turn, [with, without])?
            {
                theory.program = without;
            }
        }
        Ok(theory)
    }

    /// Whether the model finds a short input that tells `with` from `without`, and the program then
    /// plays that as predicted.
    fn shows_in_short(
        &self,
        runner: &Runner<'_>,
        exercise: &Exercise,
        turn: usize,
        [with, without]: [Slips; 2],
    ) -> Result<bool, Error> {
        let input = String::from_utf8_lossy(&exercise.case.input);
        let model_case =
            |lines: &[&str]| ModelCase::new(self.edition, &exercise.case.with_commands(lines));
        let tells = |lines: &[&str]| {
            let case = model_case(lines);
            let predicted: Vec<_> = case.play(with).collect();
            let differs = !Agreement::of(case.play(without), &predicted).is_whole();
            Ok::<_, Infallible>(differs && case.is_printable())
        };
        let Ok(lines) = shrink(input.lines().collect(), turn, TRIES_ON_THE_MODEL, tells);
        if lines.len() > SHORT {
            return Ok(false);
        }
        let output = self.leniency.tidy(&runner.run(&exercise.case.with_commands(&lines))?.stdout);
        let found = transcript::sights(&transcript::turns(&output), self.edition.cols);
        let [with, without] =
            [with, without].map(|it| Agreement::of(model_case(&lines).play(it), &found));
        Ok(with.is_whole() && !without.is_whole())
    }
}

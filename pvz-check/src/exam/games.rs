use pvz_commands::count;
use rayon::prelude::*;

use super::{Exam, Exercise};
use crate::{Case, Error, Series, diagnosis::Expectation, model::ModelCase};

/// How many games in a row may be of no use before the rest are taken to be alike.
const MAX_OPEN_IN_A_ROW: usize = 200;
const MAX_UNANSWERED_IN_A_ROW: usize = 8;
const BATCH: usize = 32;

impl Exam {
    /// Adds the first `games` of a series that are of use, calling `on_game` for each. Returns a
    /// note on those that the reference fails.
    ///
    /// # Errors
    ///
    /// If the reference cannot be run or keeps failing, or if no game can be shown to be confirmed.
    pub fn add_games(
        &mut self,
        series: &Series,
        games: u32,
        on_game: &(dyn Fn() + Sync),
    ) -> Result<Option<String>, Error> {
        let series = series.clone().avoiding_interpretations(self.options.confirmed_only);
        let (goal, mut next) = (self.exercises.len() + games as usize, 0);
        let (mut open, mut unanswered) = (Streak::default(), Streak::default());
        while self.exercises.len() < goal {
            let numbers = next..next + (goal - self.exercises.len()).min(BATCH) as u32;
            next = numbers.end;
            let answer = |number| self.try_game(&series, number);
            for answered in numbers.into_par_iter().map(answer).collect::<Vec<_>>() {
                match answered {
                    None if open.extend() > MAX_OPEN_IN_A_ROW => {
                        return Err(Error::Malformed(format!(
                            "no game of {} can be shown to be free of this project's interpretations",
                            self.rule_set.name()
                        )));
                    }
                    None => {}
                    Some(Err(Error::Reference(_)))
                        if unanswered.extend() < MAX_UNANSWERED_IN_A_ROW => {}
                    Some(exercise) => {
                        self.exercises.push(exercise?);
                        (open.current, unanswered.current) = (0, 0);
                        on_game();
                    }
                }
            }
        }
        self.calibrate();
        let replaced = count(unanswered.total, "game");
        let note = format!("Replaced {replaced}, because the reference crashes or hangs.");
        Ok((unanswered.total > 0).then_some(note))
    }

    fn try_game(&self, series: &Series, number: u32) -> Option<Result<Exercise, Error>> {
        let case = series.game(number);
        self.admits(&case).then(|| self.answer(case))
    }

    /// Whether a case that is made here may be set.
    pub(super) fn admits(&self, case: &Case) -> bool {
        ModelCase::new(self.edition, case).is_printable() && self.is_fair(case)
    }

    /// Whether a mark may rest on a case.
    pub(super) fn is_fair(&self, case: &Case) -> bool {
        !self.options.confirmed_only
            || ModelCase::new(self.edition, case).is_confirmed() && self.is_modelled(case)
    }

    /// Whether the model plays a case as `pvz` does.
    pub(super) fn is_modelled(&self, case: &Case) -> bool {
        let own = self.leniency.tidy(&(self.transcribe)(&self.rule_set, case));
        Expectation::new(ModelCase::new(self.edition, case), &own, self.edition.rules).is_modelled()
    }
}

#[derive(Default)]
struct Streak {
    current: usize,
    total: usize,
}

impl Streak {
    fn extend(&mut self) -> usize {
        self.total += 1;
        self.current += 1;
        self.current
    }
}

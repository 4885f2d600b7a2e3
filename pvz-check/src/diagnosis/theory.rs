//! Faults of play that the model explains.

use super::{
    Agreement, Symptom, Trial,
    description::{evidence, unexplained},
    fit,
};
use crate::{
    Cause,
    model::{Edition, Point, Slip, Slips},
    transcript::Sight,
};

/// The slips of the reference, and those of the program.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Theory {
    pub reference: Slips,
    pub program: Slips,
}

/// How much of a verdict stays the same when its case is the only one marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Likeness {
    Nothing,
    /// Whether it rests on an interpretation.
    Blame,
    Cause,
}

impl Theory {
    /// The slips that a game shows, and what is wrong beyond them.
    pub fn symptoms(self, trial: Trial<'_>, expected: &[Sight]) -> Vec<Symptom> {
        let (Trial { model_case, found }, theory) = (trial, self.for_game(trial));
        let (plain, fitted) = (Agreement::of(expected, found), trial.agreement(theory.program));
        let shown_by = |point| {
            let rival = theory.program.taking(point, theory.reference);
            let without: Vec<Sight> = model_case.play(rival).collect();
            let turn = Agreement::of(&without, found).falls_behind(fitted)?;
            let cause = theory.cause(point, &model_case.edition);
            let symptom = Symptom::of_play(cause, turn, evidence(&without, found, turn));
            Some(Symptom { slips: Some([theory.program, rival]), ..symptom })
        };
        let mut symptoms = Vec::new();
        if fitted != plain && fitted.falls_behind(plain).is_none() {
            symptoms.extend(theory.program.apart_from(theory.reference).filter_map(shown_by));
        }
        if symptoms.is_empty() {
            return unexplained(&model_case.edition, expected, found);
        }
        let predicted: Vec<Sight> = model_case.play(theory.program).collect();
        [symptoms, unexplained(&model_case.edition, &predicted, found)].concat()
    }

    /// Programs settle an open point in more ways than the model knows. So an interpretation that explains
    /// all of a game is taken for that game, whatever the others show.
    fn for_game(self, trial: Trial<'_>) -> Self {
        let mut starts = [self.program, self.reference].into_iter();
        let program = starts.find_map(|start| self.with_interpretations(start, trial));
        Self { program: program.unwrap_or(self.program), ..self }
    }

    /// Whether other interpretations alone would give this game. No other game has a say in that.
    pub fn is_another_interpretation(self, trial: Trial<'_>) -> bool {
        self.with_interpretations(self.reference, trial).is_some()
    }

    fn with_interpretations(
        self,
        start: Slips,
        Trial { model_case, found }: Trial<'_>,
    ) -> Option<Slips> {
        // A reference of the teacher's own settles the points on which it departs.
        let Edition { rules, interpretations, .. } = model_case.edition;
        let settled =
            interpretations.iter().filter(|slip| rules.has(*slip) != self.reference.has(*slip));
        let open = settled.fold(interpretations, |open, slip| open.toggled(slip));
        model_case.find_variant(start, open, &|play| Agreement::of(play, found).is_whole())
    }

    /// What becomes of `cause` for a student who checks only this game.
    pub fn likeness(self, trial: Trial<'_>, cause: &Cause) -> Likeness {
        let alone = Self { program: fit(self.reference, &[trial]), ..self };
        let expected: Vec<Sight> = trial.model_case.play(self.reference).collect();
        if alone.symptoms(trial, &expected).iter().any(|it| it.cause.id == cause.id) {
            Likeness::Cause
        } else if self.is_another_interpretation(trial) == cause.is_interpretation {
            Likeness::Blame
        } else {
            Likeness::Nothing
        }
    }

    pub fn cause(self, point: Point, edition: &Edition) -> Cause {
        let cause = match point {
            Point::Slip(slip) => self.cause_of_slip(slip, edition),
            Point::Figure(figure) => {
                let [found, wanted] = [self.program, self.reference].map(|it| it.figure(figure));
                let sentence = format!("{} is {found}. It should be {wanted}.", figure.subject());
                Cause::new(figure.id(), sentence)
            }
        };
        cause.about(point.topic())
    }

    fn cause_of_slip(self, slip: Slip, edition: &Edition) -> Cause {
        let (is_on, is_rule) = (self.program.has(slip), edition.rules.has(slip));
        let (deed, rule) = slip.words();
        let cause = match slip.opposite().filter(|_| is_rule) {
            _ if is_on => Cause::new(slip.id(), format!("{deed} {rule}")),
            Some((id, sentence)) => Cause::new(id, sentence),
            None => {
                let sentence = format!("The reference does this, and the program does not: {deed}");
                Cause::new(format!("not-{}", slip.id()), sentence)
            }
        };
        Cause { is_interpretation: edition.interpretations.has(slip) && is_on != is_rule, ..cause }
    }
}

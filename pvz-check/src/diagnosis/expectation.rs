use super::{Agreement, Symptom, Theory, Trial, description::unexplained};
use crate::{
    model::{Confirmed, ModelCase, Slips},
    transcript::{self, Reply, Sight},
};

/// What a case should show, turn by turn.
#[derive(Debug)]
pub(crate) struct Expectation {
    pub model_case: ModelCase,
    pub sights: Vec<Sight>,
    /// Whether the model plays it as expected.
    is_modelled: bool,
}

impl Expectation {
    pub fn new(model_case: ModelCase, output: &str, reference: Slips) -> Self {
        let sights = transcript::sights(&transcript::turns(output), model_case.edition.cols);
        let mut expectation = Self { model_case, sights, is_modelled: false };
        expectation.try_model(reference);
        expectation
    }

    pub fn is_modelled(&self) -> bool {
        self.is_modelled
    }

    /// Sees whether the model knows this game, and if so learns from it why commands are refused.
    pub fn try_model(&mut self, reference: Slips) {
        let predicted: Vec<Sight> = self.model_case.play(reference).collect();
        self.is_modelled = Agreement::of(&predicted, &self.sights).is_whole();
        for (sight, predicted) in self.sights.iter_mut().zip(predicted) {
            if let (Reply::Refusal(_), Reply::Refusal(reason)) = (sight.reply, predicted.reply) {
                sight.reply = Reply::Refusal(reason.filter(|_| self.is_modelled));
            }
        }
    }

    /// How much the course confirms of the refusal in a turn, if the model knows of one.
    pub fn refusal(&self, turn: usize) -> Option<Confirmed> {
        let Reply::Refusal(reason) = self.sights.get(turn)?.reply else { return None };
        reason.map(|reason| self.model_case.edition.confirms(reason))
    }

    /// The game as a program showed it, if the model knows it.
    pub fn trial<'a>(&'a self, found: &'a [Sight]) -> Option<Trial<'a>> {
        self.is_modelled.then_some(Trial { model_case: &self.model_case, found })
    }

    /// What is wrong in the game that a program showed.
    pub fn faults_of_play(&self, found: &[Sight], theory: Theory) -> Vec<Symptom> {
        match self.trial(found) {
            _ if Agreement::of(&self.sights, found).is_whole() => Vec::new(),
            Some(trial) => theory.symptoms(trial, &self.sights),
            None => unexplained(&self.model_case.edition, &self.sights, found),
        }
    }
}

//! A choice that the game waits for.

use crate::{Kind, Move, Perk, Position, Reading};

/// A question, and the moves that answer it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decision {
    /// What is asked, in whole sentences.
    pub question: String,
    /// The kinds that bear on the answer, such as the zombies that are to be faced.
    pub concerning: Vec<&'static Kind>,
    /// The answers.
    pub moves: Vec<Move>,
    /// What there is to show of each answer whose move does not say it all.
    pub offers: Vec<Offer>,
}

impl Decision {
    /// A decision.
    pub fn new(question: impl Into<String>, moves: Vec<Move>) -> Self {
        Self { question: question.into(), concerning: Vec::new(), moves, offers: Vec::new() }
    }

    /// What there is to show of an answer.
    pub fn offer(&self, answer: Move) -> Option<&Offer> {
        self.offers.iter().find(|offer| offer.answer == answer)
    }
}

/// What an answer to a [`Decision`] brings. Any of its lists may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Offer {
    /// The move that takes it.
    pub answer: Move,
    /// What it is called.
    pub title: String,
    /// Short sentences on what the lists below do not tell.
    pub lines: Vec<String>,
    /// The packets that it gives.
    pub plants: Vec<&'static Kind>,
    /// The perks that it gives.
    pub perks: Vec<&'static Perk>,
    /// The packets from which one may be chosen later, as a reward.
    pub prize_plants: Vec<&'static Kind>,
    /// The same for perks.
    pub prize_perks: Vec<&'static Perk>,
    /// The zombies that it leads to, each with how many there are in all.
    pub zombies: Vec<(&'static Kind, u32)>,
    /// What is on the lawn that it leads to. Of two things on one tile, the lower comes first.
    pub lawn: Vec<(Position, &'static Kind)>,
    /// The figures that its lines tell, for learning agents.
    pub readings: Vec<Reading>,
}

impl Offer {
    /// An offer with only a title.
    pub fn new(answer: Move, title: impl Into<String>) -> Self {
        Self {
            answer,
            title: title.into(),
            lines: Vec::new(),
            plants: Vec::new(),
            perks: Vec::new(),
            prize_plants: Vec::new(),
            prize_perks: Vec::new(),
            zombies: Vec::new(),
            lawn: Vec::new(),
            readings: Vec::new(),
        }
    }
}

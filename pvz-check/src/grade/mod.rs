//! A grade from 0 to 10, with a score for each topic.
//!
//! One early slip fails every whole game, so credit comes from a [`Rubric`] of short inputs, each of
//! which looks at one rule. Each failed case then costs a fixed amount. Neither part
//! depends on how well a fault is explained, which is why a further mistake cannot raise a grade.

mod criterion;
mod probe;
mod rubric;
mod shown;
mod topic;

use std::fmt;

pub(crate) use criterion::Criterion;
pub(crate) use probe::Probe;
pub(crate) use rubric::{Rubric, Task};
use serde::{Deserialize, Serialize};
pub(crate) use shown::Shown;
pub(crate) use topic::Topic;
pub use topic::Weights;

const TOP: f64 = 10.0;
/// What a topic loses if every case fails on its account, in play or only in text.
const COST_OF_WRONG_PLAY: f64 = 4.0;
const COST_OF_WRONG_TEXT: f64 = 2.0;

/// From 0 to 10, in tenths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Score(u8);

impl Score {
    /// It rounds down, so that 10 means that nothing is wrong.
    fn of(points: f64) -> Self {
        Self((points * 10.0 + 1e-6) as u8)
    }

    pub fn points(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    pub fn share(self) -> f64 {
        self.points() / TOP
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{:.1}", self.points()))
    }
}

/// What a failed case costs.
#[derive(Clone, Debug)]
pub(crate) struct Charge {
    /// Those of its faults, in the order in which they pay.
    pub topics: Vec<Topic>,
    pub is_of_play: bool,
}

impl Charge {
    pub fn cost(&self) -> f64 {
        if self.is_of_play { COST_OF_WRONG_PLAY } else { COST_OF_WRONG_TEXT }
    }

    /// Takes its share from the first of its topics that has points left, or else from the best.
    /// Otherwise a fault in a topic that is at 0 would hide all later ones for nothing.
    fn take_from(&self, scores: &mut [(Topic, f64)], cases: usize) {
        let mut due = self.cost() / cases as f64;
        let own =
            self.topics.iter().filter_map(|it| scores.iter().position(|(topic, _)| topic == it));
        let mut others: Vec<usize> = (0..scores.len()).collect();
        others.sort_by(|one, other| scores[*other].1.total_cmp(&scores[*one].1));
        for payer in own.chain(others).collect::<Vec<_>>() {
            let paid = due.min(scores[payer].1);
            scores[payer].1 -= paid;
            due -= paid;
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Grade {
    pub total: Score,
    /// Those that the assignment has.
    pub topics: Vec<(Topic, Score)>,
    pub unmet: Vec<Unmet>,
}

/// A criterion that a program does not meet, and how to see that.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Unmet {
    pub topic: Topic,
    pub criterion: String,
    pub input: String,
}

impl Grade {
    pub fn of_topic(&self, topic: Topic) -> Option<Score> {
        self.topics.iter().find(|(known, _)| *known == topic).map(|(_, score)| *score)
    }
}

impl Rubric {
    /// The grade of a program that never shows a board.
    pub fn zero(&self) -> Grade {
        let topics = self.topics().map(|topic| (topic, Score::default())).collect();
        Grade { total: Score::default(), topics, unmet: Vec::new() }
    }

    /// The grade of a program that meets all but `unmet`, and has a charge for each of the `cases`
    /// that it fails.
    pub fn grade(
        &self,
        unmet: Vec<Unmet>,
        charges: &[Charge],
        cases: usize,
        weights: &Weights,
    ) -> Grade {
        let earned = |topic: Topic| {
            let missed = unmet.iter().filter(|it| it.topic == topic).count();
            (topic, TOP * (1.0 - missed as f64 / self.criteria_of(topic) as f64))
        };
        let mut scores: Vec<(Topic, f64)> = self.topics().map(earned).collect();
        charges.iter().for_each(|charge| charge.take_from(&mut scores, cases));
        let weighed: f64 = scores.iter().map(|(topic, points)| weights.of(*topic) * points).sum();
        Grade {
            total: Score::of(weighed / self.weight(weights)),
            topics: scores.into_iter().map(|(topic, points)| (topic, Score::of(points))).collect(),
            unmet,
        }
    }

    /// That of all its topics together.
    pub fn weight(&self, weights: &Weights) -> f64 {
        self.topics().map(|topic| weights.of(topic)).sum()
    }
}

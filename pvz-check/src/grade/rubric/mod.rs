//! What a program must show to earn each topic's score. No criterion rests on an interpretation.

mod commands;
mod explosions;
mod plants;
mod records;
mod refusals;
mod reset;
mod suns;
mod text;
mod zombies;

use super::{Criterion, Probe, Shown, Topic};
use crate::{Case, model::Edition};

/// Enough to win an easy game, whatever comes.
const DEFENCE: &str = "o; cp p 0 0; cp p 0 1; cp p 0 2; cp p 0 3; wait 150";

/// A probe, what the reference shows in it, and the criteria that look at it.
#[derive(Debug)]
pub(crate) struct Task {
    pub probe: Probe,
    /// As it was typed for the reference.
    pub case: Case,
    pub wanted: Shown,
    pub criteria: Vec<(Topic, Criterion)>,
}

#[derive(Debug)]
pub(crate) struct Rubric {
    pub tasks: Vec<Task>,
}

impl Rubric {
    /// The rubric of an edition. A probe that the reference cannot `answer` is left out.
    pub fn new<E>(
        edition: &Edition,
        has_refusals: bool,
        answer: impl Fn(&Probe) -> Result<(Case, Shown), E>,
    ) -> Result<Self, E> {
        let mut tasks = Vec::<Task>::new();
        for topic in Topic::ALL.into_iter().filter(|it| has_refusals || *it != Topic::Refusals) {
            for criterion in criteria(topic, edition) {
                let probe = criterion.probe;
                match tasks.iter_mut().find(|it| it.probe == probe) {
                    Some(task) => task.criteria.push((topic, criterion)),
                    None => {
                        let ((case, wanted), criteria) =
                            (answer(&probe)?, vec![(topic, criterion)]);
                        tasks.push(Task { probe, case, wanted, criteria });
                    }
                }
            }
        }
        tasks.retain(|it| it.wanted.has_ended_well);
        Ok(Self { tasks })
    }

    pub fn topics(&self) -> impl Iterator<Item = Topic> {
        Topic::ALL.into_iter().filter(|topic| self.criteria_of(*topic) > 0)
    }

    pub(super) fn criteria_of(&self, topic: Topic) -> usize {
        self.tasks.iter().flat_map(|it| &it.criteria).filter(|(own, _)| *own == topic).count()
    }
}

fn criteria(topic: Topic, edition: &Edition) -> Vec<Criterion> {
    match topic {
        Topic::Zombies => zombies::criteria(edition),
        Topic::Suns => suns::criteria(edition),
        Topic::Plants => plants::criteria(edition),
        Topic::Explosions => explosions::criteria(edition),
        Topic::Commands => commands::criteria(edition),
        Topic::Refusals => refusals::criteria(edition),
        Topic::Reset => reset::criteria(edition),
        Topic::Records => records::criteria(edition),
        Topic::Text => text::criteria(edition),
    }
}

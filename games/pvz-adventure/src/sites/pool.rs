//! What a run's battles and rewards are drawn from.

use std::ptr;

use pvz_core::{Kind, Rules};

use super::Tuning;
use crate::{
    additions::Mod,
    bosses::Leader,
    capabilities::BOSS,
    perks::PerkDefinition,
    roster::Roster,
    runs::draws::{Few, those},
    skills::{Answers, Skills},
    zombies::Recruit,
};

#[derive(Debug)]
pub struct Pool {
    pub tuning: &'static Tuning,
    /// As they are with no perk.
    pub plants: Vec<&'static Kind>,
    /// Those of each plant.
    answers: Vec<Answers>,
    pub recruits: Vec<Recruit>,
    pub leaders: &'static [&'static Leader],
    pub perks: Vec<&'static PerkDefinition>,
}

impl Default for Pool {
    fn default() -> Self {
        Self::new(&Rules::empty("", 1), Roster::FIRST, &Tuning::FIRST, &Mod::new())
    }
}

impl Pool {
    /// Its kinds are those of the rules, so that any which is registered with them turns up.
    pub fn new(rules: &Rules, roster: Roster, tuning: &'static Tuning, added: &Mod) -> Self {
        let recruit = |kind: &'static Kind| match added.recruits.iter().rfind(|it| it.kind == kind)
        {
            Some(own) => Recruit { kind, ..*own },
            None => roster.recruit(kind),
        };
        let followers = rules.zombies().kinds().iter().copied().filter(|kind| !kind.can(&BOSS));
        Self {
            tuning,
            plants: rules.plants().kinds().to_vec(),
            answers: rules.plants().kinds().iter().map(|plant| Answers::of(plant)).collect(),
            recruits: followers.map(recruit).collect(),
            leaders: roster.leaders,
            perks: added.perks(roster),
        }
    }

    /// A built-in plant, or the one that a mod has put in its place.
    pub fn plant(&self, built_in: &'static Kind) -> &'static Kind {
        self.plants.iter().copied().find(|own| *own == built_in).unwrap_or(built_in)
    }

    /// The same for a perk.
    pub fn perk(&self, built_in: &'static PerkDefinition) -> &'static PerkDefinition {
        let found = self.perks.iter().copied().find(|own| own.perk.word() == built_in.perk.word());
        found.unwrap_or(built_in)
    }

    pub fn skills_of<'a>(&self, plants: &'a [&'static Kind]) -> Skills<'a> {
        Skills::new(plants, |plant| {
            let own = self.plants.iter().position(|it| ptr::eq(*it, plant));
            own.map_or_else(|| Answers::of(plant), |nth| self.answers[nth])
        })
    }

    /// The perks that can be offered to a hand.
    pub fn perks_for(&self, hand: &[&'static Kind]) -> Few<&'static PerkDefinition> {
        let skills = self.skills_of(hand);
        those(&self.perks, |perk| perk.needs().iter().fold(true, |all, it| all & skills.has(it)))
    }
}

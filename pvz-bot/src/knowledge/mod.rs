//! What the bots know of a rule set. All of it is learnt by trial.

pub(crate) mod trials;

use std::sync::Arc;

use pvz_core::{Game, GameStatus, Kind, Level, Move, Order, Rules, SUN};
use trials::Profile;

/// A plant that lasts fewer bites than this is no wall.
const WALL_TOUGHNESS: i32 = 5;

/// What each plant does, and which one the rule of thumb uses for each job.
#[derive(Clone, Debug)]
pub(crate) struct Knowledge {
    profiles: Arc<[Profile]>,
    pub producer: Option<Profile>,
    pub shooter: Option<Profile>,
    pub bomb: Option<Profile>,
    pub wall: Option<Profile>,
    pub trap: Option<Profile>,
    /// The suncoins that fall in a cycle.
    pub sky_income: f32,
    /// The order that moves the controlled object.
    pub walk: Option<&'static Order>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Job {
    Shooter,
    Producer,
    Bomb,
    Wall,
    Trap,
}

impl Job {
    pub const ALL: [Self; 5] = [Self::Shooter, Self::Producer, Self::Bomb, Self::Wall, Self::Trap];

    /// How well a plant would do it for each suncoin, or 0 if it cannot.
    fn merit(self, plant: &Profile) -> f32 {
        let ability = match self {
            Self::Shooter => plant.firepower as f32,
            Self::Producer => plant.income,
            Self::Bomb => plant.blast.map_or(0.0, |blast| blast.damage.min(100).into()),
            Self::Wall if plant.toughness >= WALL_TOUGHNESS => plant.toughness as f32,
            Self::Wall => 0.0,
            Self::Trap => plant.trap.map_or(0.0, |trap| trap.strength as f32),
        };
        ability / plant.kind.cost().max(1) as f32
    }
}

impl Knowledge {
    /// Tries every plant, and gives each job to the first that can do it. Later plants, and any trap, have
    /// to earn their place.
    pub fn by_trial(rules: &Rules) -> Self {
        let sun = SUN.catch_value().unwrap_or(0) as f32;
        let mut knowledge = Self {
            profiles: rules.plants().kinds().iter().map(|kind| Profile::of(rules, kind)).collect(),
            producer: None,
            shooter: None,
            bomb: None,
            wall: None,
            trap: None,
            sky_income: if rules.sky_sun_period() == 0 {
                0.0
            } else {
                sun / rules.sky_sun_period() as f32
            },
            walk: find_walk(rules),
        };
        for job in Job::ALL.into_iter().filter(|job| *job != Job::Trap) {
            *knowledge.holder(job) =
                knowledge.profiles.iter().copied().find(|it| job.merit(it) > 0.0);
        }
        knowledge
    }

    /// The plants that could do a job, the likeliest first.
    pub fn applicants(&self, job: Job) -> Vec<Profile> {
        let mut able: Vec<Profile> =
            self.profiles.iter().copied().filter(|it| job.merit(it) > 0.0).collect();
        able.sort_by(|a, b| job.merit(b).total_cmp(&job.merit(a)));
        able
    }

    pub fn holder(&mut self, job: Job) -> &mut Option<Profile> {
        match job {
            Job::Shooter => &mut self.shooter,
            Job::Producer => &mut self.producer,
            Job::Bomb => &mut self.bomb,
            Job::Wall => &mut self.wall,
            Job::Trap => &mut self.trap,
        }
    }

    /// What a kind does, if it is one of the rules' plants.
    #[inline]
    pub fn profile(&self, kind: &Kind) -> Option<&Profile> {
        self.profiles.iter().find(|profile| profile.kind == kind)
    }

    /// Roughly how many standard cycles one of these rules' cycles costs to play out.
    pub fn cycle_cost(&self) -> u32 {
        if self.walk.is_some() { 4 } else { 1 }
    }
}

fn find_walk(rules: &Rules) -> Option<&'static Order> {
    let tile = |game: &Game| game.controlled().map(|it| it.position());
    rules.orders().iter().copied().find(|order| {
        let start = Game::new(rules, Level::Easy, 0);
        order.choices().iter().filter(|choice| choice.direction().is_some()).any(|choice| {
            let mut game = start.clone();
            game.play(Move::Order(order, *choice), &mut ()).is_ok() && tile(&game) != tile(&start)
        })
    })
}

//! Rules of thumb for what to plant. The figures were tuned on seeds from 5,001 up.

mod bombing;
mod growth;
mod needs;

use std::iter;

use needs::Need;
use pvz_core::{Game, GameStatus, Move, Position};

use crate::{
    knowledge::{Knowledge, trials::Profile},
    lanes::Lane,
};

/// A shooter is bought once it can wait no more than this many cycles.
const LAST_SAFE_SLACK: i32 = 2;
/// While no need is more pressing than this, a producer may come before the second shooter.
const AMPLE_SLACK: i32 = 7;
/// With this many shooters' worth of suncoins, one that is needed is bought at once.
const COMFORTABLE: f32 = 1.19;
/// With this many, one is bought that is not needed yet.
const RICH: f32 = 3.0;

pub(crate) fn choose(game: &Game, knowledge: &Knowledge) -> Option<Move> {
    if game.rules().plants().kinds().iter().all(|kind| kind.cost() > game.coins()) {
        return None;
    }
    let planner = Planner { game, knowledge, lanes: Lane::survey(game, knowledge) };
    let trap = planner.trapping().filter(|trap| game.check(*trap).is_ok());
    let planting = || match &knowledge.shooter {
        Some(shooter) => planner.plan(shooter),
        None => planner.growth(),
    };
    trap.or_else(|| planting().filter(|planting| game.check(*planting).is_ok()))
}

struct Planner<'a> {
    game: &'a Game,
    knowledge: &'a Knowledge,
    lanes: [Lane; Position::ROWS as usize],
}

impl Planner<'_> {
    fn plan(&self, shooter: &Profile) -> Option<Move> {
        let mut needs = self.lanes.each_ref().map(|lane| Need::of(self.game, lane, shooter));
        needs.sort_by_key(|need| need.map_or(i32::MAX, |need| need.urgency()));
        if needs[0].is_none() && self.game.remaining_zombies() == 0 {
            return None;
        }
        // One deadline for each shooter that is needed, the most urgent first.
        let deadlines = needs.iter().flatten().flat_map(|it| iter::repeat_n(it.slack, it.shooters));
        let wanted = deadlines.clone().count();
        let payable = self.shooters_in_time(deadlines.clone(), shooter, None);

        let essential = if deadlines.clone().next() >= Some(AMPLE_SLACK) { 1 } else { 2 };
        let must_stay_payable = payable.max(essential).min(wanted);
        if let Some(growth) = self.growth()
            && self.shooters_in_time(deadlines.clone(), shooter, self.knowledge.producer)
                >= must_stay_payable
        {
            return Some(growth);
        }
        let Some(most_urgent) = needs[0] else { return self.reinforcement(shooter) };
        if payable < wanted
            && let Some(bombing) = self.bombing(most_urgent.lane).filter(|it| it.lanes_saved >= 2)
        {
            return Some(bombing.planting());
        }
        // Suncoins in hand can still answer a faster zombie, so they are spent as late as is safe.
        let is_due = deadlines.zip(0..).any(|(slack, ahead)| slack <= ahead + LAST_SAFE_SLACK);
        if is_due || self.can_afford(COMFORTABLE, shooter) {
            self.defence(most_urgent, shooter)
        } else {
            None
        }
    }

    fn can_afford(&self, number: f32, plant: &Profile) -> bool {
        self.game.coins() as f32 >= number * plant.kind.cost() as f32
    }

    fn defence(&self, need: Need<'_>, shooter: &Profile) -> Option<Move> {
        let shot = need.at.map(|at| Move::Plant(shooter.kind, at));
        if need.slack >= 0 {
            return shot;
        }
        let wall = self
            .knowledge
            .wall
            .and_then(|wall| Some((wall, need.lane.spots(self.game, wall.kind).last()?)));
        let holds = wall.is_some_and(|(wall, at)| need.lane.with(&wall, at.col).margin() >= 0);
        let wall = wall.map(|(wall, at)| Move::Plant(wall.kind, at));
        if holds { wall } else { self.bombing(need.lane).map(|it| it.planting()).or(shot).or(wall) }
    }

    /// A trap for the enemy that is first to reach the house, as far forward as it is ready in time.
    fn trapping(&self) -> Option<Move> {
        let (kind, trap) = self.knowledge.trap.and_then(|plant| Some((plant.kind, plant.trap?)))?;
        let setting = |lane: &Lane| {
            let victim = lane.marchers().first().filter(|it| it.endurance <= trap.strength)?;
            let at = lane
                .spots(self.game, kind)
                .filter(|at| victim.reaches(at.col + 1) >= trap.lead)
                .last()?;
            Some((victim.reaches(0), at))
        };
        let falling = self.lanes.iter().filter(|lane| lane.is_falling());
        falling.filter_map(setting).min().map(|(_, at)| Move::Plant(kind, at))
    }

    fn reinforcement(&self, shooter: &Profile) -> Option<Move> {
        let thin =
            self.lanes.iter().filter(|lane| lane.shooters < 2 && self.can_afford(RICH, shooter));
        let weakest = thin.min_by_key(|lane| lane.shooters)?;
        weakest.spots(self.game, shooter.kind).next().map(|at| Move::Plant(shooter.kind, at))
    }
}

//! Rules of thumb for what to plant. The figures were tuned on seeds from 5,001 up.

use std::{cmp::Reverse, iter};

use pvz_core::{Game, GameStatus, Kind, Move, Position};

use crate::{
    knowledge::Knowledge,
    lanes::Lane,
    tiles::{set, square},
};

/// With one catch a cycle, more producers than this earn little.
const ENOUGH_PRODUCERS: u8 = 3;
/// A shooter is bought once it can wait no more than this many cycles.
const LAST_SAFE_SLACK: i32 = 2;
/// While no need is more pressing than this, a producer may come before the second shooter.
const AMPLE_SLACK: i32 = 7;
/// The damage that a lane misses because two shooters cannot be bought at once.
const SECOND_SHOOTER_LAG: i32 = 4;
/// With this many suncoins, a shooter that is needed is bought at once.
const COMFORTABLE: u32 = 60;
/// With this many, one is bought that is not needed yet.
const RICH: u32 = 150;

pub(crate) fn choose(game: &Game, knowledge: &Knowledge) -> Option<Move> {
    if game.rules().plants().kinds().iter().all(|kind| kind.cost() > game.coins()) {
        return None;
    }
    let planner = Planner { game, knowledge, lanes: Lane::survey(game, knowledge) };
    let planting =
        knowledge.shooter.map_or_else(|| planner.growth(), |shooter| planner.plan(shooter));
    planting.filter(|planting| game.check(*planting).is_ok())
}

struct Planner<'a> {
    game: &'a Game,
    knowledge: &'a Knowledge,
    lanes: [Lane; Position::ROWS as usize],
}

/// The shooters that a falling lane needs.
#[derive(Clone, Copy)]
struct Need<'a> {
    lane: &'a Lane,
    /// Where the first would go.
    at: Option<Position>,
    shooters: usize,
    /// The cycles for which they can be put off. Below 0 they are not enough.
    slack: i32,
}

impl Need<'_> {
    /// Lower is more urgent. A lane that shooters cannot hold can still wait if its enemy is far off.
    fn urgency(&self) -> i32 {
        match self.lane.marchers().first() {
            Some(first) if self.slack < 0 => self.slack.max(first.reaches(0) / 2 - LAST_SAFE_SLACK),
            _ => self.slack,
        }
    }
}

impl Planner<'_> {
    fn plan(&self, shooter: &'static Kind) -> Option<Move> {
        let mut needs = self.lanes.each_ref().map(|lane| self.need(lane, shooter));
        needs.sort_by_key(|need| need.map_or(i32::MAX, |need| need.urgency()));
        if needs[0].is_none() && self.game.remaining_zombies() == 0 {
            return None;
        }
        let slacks = || needs.iter().flatten().flat_map(|it| iter::repeat_n(it.slack, it.shooters));
        let (wanted, payable) = (slacks().count(), self.payable(slacks(), shooter, false));

        let essential = if slacks().next() >= Some(AMPLE_SLACK) { 1 } else { 2 };
        if let Some(growth) = self.growth()
            && self.payable(slacks(), shooter, true) >= payable.max(essential).min(wanted)
        {
            return Some(growth);
        }
        let Some(most_urgent) = needs[0] else { return self.reinforcement(shooter) };
        if payable < wanted
            && let Some((2.., bomb)) = self.bombing(most_urgent.lane)
        {
            return Some(bomb);
        }
        // Suncoins in hand can still answer a faster zombie, so they are spent as late as is safe.
        let is_due = slacks().zip(0..).any(|(slack, ahead)| slack <= ahead + LAST_SAFE_SLACK);
        (is_due || self.game.coins() >= COMFORTABLE).then(|| self.defence(most_urgent, shooter))?
    }

    fn need<'a>(&self, lane: &'a Lane, shooter: &'static Kind) -> Option<Need<'a>> {
        if lane.has_bomb || lane.margin() >= 0 {
            return None;
        }
        let mut spots = lane.spots(self.game, shooter);
        let Some(first) = spots.next() else {
            return Some(Need { lane, at: None, shooters: 1, slack: -1 });
        };
        let with_one = lane.with(shooter, first.col);
        let one = Need { lane, at: Some(first), shooters: 1, slack: with_one.margin() };
        let two = spots.next().filter(|_| one.slack < 0).map(|second| Need {
            shooters: 2,
            slack: (with_one.with(shooter, second.col).margin() - SECOND_SHOOTER_LAG).div_euclid(2),
            ..one
        });
        Some(two.filter(|two| two.slack > 0).unwrap_or(one))
    }

    fn producers(&self) -> u8 {
        self.lanes.iter().map(|lane| lane.producers).sum()
    }

    /// A producer where it will live longest: far back, behind shooters, and by the edge.
    fn growth(&self) -> Option<Move> {
        let producer = self.knowledge.producer.filter(|_| self.producers() < ENOUGH_PRODUCERS)?;
        let spots = self.lanes.iter().filter_map(|lane| {
            let at = lane.spots(self.game, producer).next()?;
            let life = lane.marchers().iter().map(|it| it.reaches(at.col + 1)).min();
            let life = life.filter(|_| lane.margin() < 0).unwrap_or(i32::MAX);
            let is_inner = at.row > 0 && at.row < Position::ROWS - 1;
            Some((Reverse(life), at.col, Reverse(lane.shooters), is_inner, at))
        });
        spots.min().map(|(.., at)| Move::Plant(producer, at))
    }

    /// For how many of `slacks`, in turn, a shooter can be bought in time, perhaps after a producer.
    fn payable(&self, slacks: impl Iterator<Item = i32>, shooter: &Kind, grows: bool) -> usize {
        let Knowledge { producer, producer_income, sky_income, .. } = *self.knowledge;
        let income = sky_income + producer_income * f32::from(self.producers());
        let is_payable = |&(slack, shooters): &(i32, i32)| {
            let cycles = slack - i32::from(!grows);
            let mut purse = self.game.coins() as f32 + income * cycles as f32;
            if grows {
                purse += producer_income * (cycles - 1).max(0) as f32;
                purse -= producer.map_or(0, Kind::cost) as f32;
            }
            slack + 1 >= shooters + i32::from(grows)
                && purse >= shooters as f32 * shooter.cost() as f32
        };
        slacks.zip(1..).take_while(is_payable).count()
    }

    fn defence(&self, need: Need<'_>, shooter: &'static Kind) -> Option<Move> {
        let shot = need.at.map(|at| Move::Plant(shooter, at));
        if need.slack >= 0 {
            return shot;
        }
        let wall = self.knowledge.wall.and_then(|wall| {
            let at = need.lane.spots(self.game, wall).last()?;
            Some((need.lane.with(wall, at.col).margin() >= 0, Move::Plant(wall, at)))
        });
        match wall {
            Some((true, holding_wall)) => Some(holding_wall),
            _ => self.bombing(need.lane).map(|(_, bomb)| bomb).or(shot).or(wall.map(|(_, it)| it)),
        }
    }

    /// The bomb that takes the first enemy in `lane`, with the number of falling lanes that it hits.
    fn bombing(&self, lane: &Lane) -> Option<(u32, Move)> {
        let bomb = self.knowledge.bomb?;
        let target = lane.landings().next().filter(|tile| tile.col >= 0)?;
        let falling = self.lanes.iter().filter(|lane| lane.margin() < 0);
        let leaders = set(falling.filter_map(|lane| lane.landings().next()));
        let victims = set(self.lanes.iter().flat_map(Lane::landings));
        let effect = |at: Position| {
            let blast = set(square(at, bomb.blast_radius()));
            ((blast & leaders).count_ones(), (blast & victims).count_ones())
        };
        let is_safe = |at: &Position| {
            let mut eaters =
                self.lanes[at.row as usize].marchers().iter().filter(|it| it.col > at.col);
            eaters.all(|it| it.reaches(at.col + 1) >= 2)
        };
        let spots = square(target, bomb.blast_radius()).filter(is_safe);
        let open = spots.filter(|at| self.game.check(Move::CheatPlant(bomb, *at)).is_ok());
        let ((lanes_saved, _), at) = open.map(|at| (effect(at), at)).max()?;
        Some((lanes_saved, Move::Plant(bomb, at)))
    }

    fn reinforcement(&self, shooter: &'static Kind) -> Option<Move> {
        if self.game.coins() < RICH {
            return None;
        }
        let weakest =
            self.lanes.iter().filter(|lane| lane.shooters < 2).min_by_key(|lane| lane.shooters)?;
        weakest.spots(self.game, shooter).next().map(|at| Move::Plant(shooter, at))
    }
}

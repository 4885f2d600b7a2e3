//! Producers, and what the purse will bear.

use std::cmp::Reverse;

use pvz_core::{GameStatus, Move, Position};

use super::Planner;
use crate::{knowledge::trials::Profile, lanes::Lane};

/// With one catch a cycle, more producers than this earn little.
const ENOUGH_PRODUCERS: u8 = 3;

/// A place for a producer. The least is the best, field by field.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Bed {
    cycles_until_eaten: Reverse<i32>,
    col: i8,
    shooters_in_lane: Reverse<u8>,
    /// An inner row has two neighbours whose explosions reach it.
    is_inner_row: bool,
    at: Position,
}

impl Bed {
    fn new(lane: &Lane, at: Position) -> Self {
        let first_bite = lane.marchers().iter().map(|it| it.reaches(at.col + 1)).min();
        Self {
            cycles_until_eaten: Reverse(
                first_bite.filter(|_| lane.margin() < 0).unwrap_or(i32::MAX),
            ),
            col: at.col,
            shooters_in_lane: Reverse(lane.shooters),
            is_inner_row: at.row > 0 && at.row < Position::ROWS - 1,
            at,
        }
    }
}

impl Planner<'_> {
    fn producers(&self) -> u8 {
        self.lanes.iter().map(|lane| lane.producers).sum()
    }

    /// Another producer, where it will live longest.
    pub(super) fn growth(&self) -> Option<Move> {
        let kind = self.knowledge.producer.filter(|_| self.producers() < ENOUGH_PRODUCERS)?.kind;
        let bed = |lane: &Lane| Some(Bed::new(lane, lane.spots(self.game, kind).next()?));
        self.lanes.iter().filter_map(bed).min().map(|bed| Move::Plant(kind, bed.at))
    }

    /// How many of `deadlines`, in turn, can be met with a shooter, perhaps after buying a producer.
    pub(super) fn shooters_in_time(
        &self,
        deadlines: impl Iterator<Item = i32>,
        shooter: &Profile,
        producer_first: Option<Profile>,
    ) -> usize {
        let each = self.knowledge.producer.map_or(0.0, |producer| producer.income);
        let income = self.knowledge.sky_income + each * f32::from(self.producers());
        let purse_by = |deadline: i32| match producer_first {
            None => self.game.coins() as f32 + income * (deadline - 1) as f32,
            Some(producer) => {
                let purse = self.game.coins() as f32 + income * deadline as f32;
                purse + producer.income * (deadline - 1).max(0) as f32 - producer.kind.cost() as f32
            }
        };
        let is_met = |&(deadline, shooters): &(i32, i32)| {
            let plantings = shooters + i32::from(producer_first.is_some());
            plantings <= deadline + 1
                && purse_by(deadline) >= shooters as f32 * shooter.kind.cost() as f32
        };
        deadlines.zip(1..).take_while(is_met).count()
    }
}

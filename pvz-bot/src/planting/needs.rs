use pvz_core::{Game, Position};

use super::LAST_SAFE_SLACK;
use crate::{knowledge::trials::Profile, lanes::Lane};

/// The cycles of fire that a lane misses because two shooters cannot be bought at once.
const SECOND_SHOOTER_LAG: i32 = 4;

/// The shooters that a falling lane needs.
#[derive(Clone, Copy)]
pub(super) struct Need<'a> {
    pub lane: &'a Lane,
    /// Where the first would go.
    pub at: Option<Position>,
    pub shooters: usize,
    /// The cycles for which they can be put off. Below 0 they are not enough.
    pub slack: i32,
}

impl<'a> Need<'a> {
    pub fn of(game: &Game, lane: &'a Lane, shooter: &Profile) -> Option<Self> {
        if !lane.is_falling() {
            return None;
        }
        let mut spots = lane.spots(game, shooter.kind);
        let Some(first) = spots.next() else {
            return Some(Self { lane, at: None, shooters: 1, slack: -1 });
        };
        let cycles_of_fire_to_spare =
            |lane: Lane| lane.margin().div_euclid(shooter.firepower.min(255));
        let with_one = lane.with(shooter, first.col);
        let one =
            Self { lane, at: Some(first), shooters: 1, slack: cycles_of_fire_to_spare(with_one) };
        let two = spots.next().filter(|_| one.slack < 0).map(|second| {
            let spare = cycles_of_fire_to_spare(with_one.with(shooter, second.col));
            Self { shooters: 2, slack: (spare - SECOND_SHOOTER_LAG).div_euclid(2), ..one }
        });
        Some(two.filter(|two| two.slack > 0).unwrap_or(one))
    }

    /// Lower is more urgent. A lane that shooters cannot hold can still wait if its enemy is far off.
    pub fn urgency(&self) -> i32 {
        match self.lane.marchers().first() {
            Some(first) if self.slack < 0 => self.slack.max(first.reaches(0) / 2 - LAST_SAFE_SLACK),
            _ => self.slack,
        }
    }
}

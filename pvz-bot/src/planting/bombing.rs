use pvz_core::{Kind, Move, Position};

use super::Planner;
use crate::{lanes::Lane, tiles::set};

/// A place for a bomb.
pub(super) struct Bombing {
    /// The falling lanes whose first enemy it takes.
    pub lanes_saved: u32,
    enemies_hit: u32,
    at: Position,
    kind: &'static Kind,
}

impl Bombing {
    pub fn planting(&self) -> Move {
        Move::Plant(self.kind, self.at)
    }
}

impl Planner<'_> {
    /// The best of the bombs that would take the first enemy in `lane`.
    pub(super) fn bombing(&self, lane: &Lane) -> Option<Bombing> {
        let (kind, blast) = self.knowledge.bomb.and_then(|bomb| Some((bomb.kind, bomb.blast?)))?;
        let leader = |lane: &Lane| lane.landings(blast.fuse).next();
        let target = leader(lane).filter(|tile| tile.col >= 0)?;
        let leaders = set(self.lanes.iter().filter(|lane| lane.margin() < 0).filter_map(leader));
        let enemies = set(self.lanes.iter().flat_map(|lane| lane.landings(blast.fuse)));
        let goes_off_uneaten = |at: &Position| {
            let mut eaters =
                self.lanes[at.row as usize].marchers().iter().filter(|it| it.col > at.col);
            eaters.all(|it| it.reaches(at.col + 1) >= blast.fuse - 1)
        };
        let is_open = |at: &Position| self.game.check(Move::CheatPlant(kind, *at)).is_ok();
        let bombing = |at: Position| {
            let reached = set(blast.area(at).tiles());
            Bombing {
                lanes_saved: (reached & leaders).count_ones(),
                enemies_hit: (reached & enemies).count_ones(),
                at,
                kind,
            }
        };
        let spots = blast.area(target).tiles().filter(goes_off_uneaten).filter(is_open);
        spots.map(bombing).max_by_key(|it| (it.lanes_saved, it.enemies_hit, it.at))
    }
}

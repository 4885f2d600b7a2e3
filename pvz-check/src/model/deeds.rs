//! What each object does.

use pvz_core::Position;

use super::{
    Slip,
    state::{Blast, Kind, Object, State},
};

impl State {
    pub fn act(&mut self, index: usize) {
        let Object { kind, at, wait, .. } = self.objects[index];
        self.objects[index].wait = if wait > 0 { wait } else { kind.figures().2 } - 1;
        match kind {
            Kind::Sun => self.objects[index].endurance -= 1,
            Kind::Sunflower if wait == 0 => {
                self.objects[index].wait += i32::from(self.has(Slip::SunflowerSlow));
                let scatters = self.setting.suns_scatter && !self.has(Slip::SunOnOwnTile);
                self.add_sun((!scatters).then_some(at));
            }
            Kind::Peashooter => self.shoot(at),
            Kind::Cherry if wait == 0 => {
                (self.objects[index].endurance, self.objects[index].is_blasted) = (0, true);
                self.blasts.push(Blast { centre: at, is_cherry: true });
                if self.has(Slip::CherryAtOnce) {
                    self.set_off_blasts();
                }
            }
            _ if kind.is_zombie() => self.march(index, wait),
            _ => {}
        }
    }

    fn shoot(&mut self, from: Position) {
        let end = Position::LAWN_COLS + i8::from(self.has(Slip::PeaReachesColumn8));
        for at in (from.col + 1..end).map(|col| Position::new(col, from.row)) {
            let is_stopped = match self.hit(at, true, 1) {
                Some(_) => !self.has(Slip::PeaPierces),
                None => self.has(Slip::PeaStoppedByPlants) && self.is_blocked(at),
            };
            if is_stopped {
                return;
            }
        }
    }

    fn march(&mut self, index: usize, wait: i32) {
        let Object { kind, at, .. } = self.objects[index];
        let ahead = |cols: i8| Position::new(at.col - cols, at.row);
        if self.has(Slip::BiteBeforeStep) {
            self.hit(ahead(1), false, 1);
        }
        let is_blocked = self.is_blocked(ahead(1));
        let steps = wait == 0 && !is_blocked;
        if steps {
            self.objects[index].at = ahead(1);
        } else if is_blocked && self.has(Slip::BlockedPaceRestarts) {
            self.objects[index].wait = kind.figures().2 - 1;
        } else if is_blocked
            && (self.has(Slip::BlockedPacePauses) || (wait == 0 && self.has(Slip::BlockedStepKept)))
        {
            self.objects[index].wait = wait;
        }
        if !(self.has(Slip::BiteBeforeStep) || (steps && self.has(Slip::NoBiteAfterStep))) {
            self.hit(ahead(1 + i8::from(steps)), false, 1);
        }
    }

    pub fn set_off_blasts(&mut self) {
        while let Some(blast) = self.blasts.pop() {
            for tile in 0..9 {
                let at =
                    Position::new(blast.centre.col - 1 + tile % 3, blast.centre.row - 1 + tile / 3);
                if !self.is_spared(at, blast.centre) {
                    self.blast(at, blast.is_cherry);
                }
            }
        }
    }

    fn is_spared(&self, at: Position, centre: Position) -> bool {
        (at.col < 0 && !self.has(Slip::BlastHitsEscaped) && !self.has(Slip::BlastUndoesLoss))
            || (at.col == Position::LAWN_COLS && self.has(Slip::BlastMissesColumn8))
            || (at == centre && self.has(Slip::BlastSparesOwnTile))
            || (at.col != centre.col && at.row != centre.row && self.has(Slip::BlastMissesCorners))
    }

    fn blast(&mut self, at: Position, is_cherry: bool) {
        let damage = if is_cherry { 10 } else { 3 };
        if self.has(Slip::BlastHitsBothSides) {
            self.hit(at, !is_cherry, damage);
        }
        if let Some(zombie) = self.hit(at, is_cherry, damage).filter(|_| is_cherry) {
            zombie.is_blasted = true;
        }
    }

    /// Hurts the zombie on a tile, or else the plant. Only the oldest object that is seen can be hit.
    fn hit(&mut self, at: Position, is_for_zombie: bool, damage: i16) -> Option<&mut Object> {
        let slips = self.slips;
        let is_foe = |it: &Object| it.kind != Kind::Sun && it.kind.is_zombie() == is_for_zombie;
        let can_be_hit =
            |it: &Object| is_foe(it) && (it.is_alive() || slips.has(Slip::DeadTakeHits));
        let is_seen = |it: &Object| match it.kind {
            Kind::Sun => it.is_alive() && slips.has(Slip::SunShields),
            _ => it.is_alive() || can_be_hit(it) || slips.has(Slip::DeadShield),
        };
        let target = self.objects.iter_mut().find(|it| it.at == at && is_seen(it))?;
        can_be_hit(target).then(|| {
            target.endurance = target.endurance.saturating_sub(damage);
            target
        })
    }
}

//! What each object does.

use pvz_core::Position;

use super::{
    Figure, Slip,
    kind::Kind,
    state::{Blast, Object, State},
};

#[derive(Clone, Copy)]
struct Attack {
    damage: Figure,
    is_for_zombies: bool,
    is_blast: bool,
}

impl Attack {
    const PEA: Self = Self { damage: Figure::PeaDamage, is_for_zombies: true, is_blast: false };
    const BITE: Self = Self { damage: Figure::BiteDamage, is_for_zombies: false, is_blast: false };
}

impl State<'_> {
    pub fn act(&mut self, index: usize) {
        let Object { kind, at, wait, .. } = self.objects[index];
        self.objects[index].wait = if wait > 0 { wait } else { self.pace(kind) } - 1;
        match kind {
            Kind::Sun => self.objects[index].endurance -= 1,
            Kind::Sunflower if wait == 0 => {
                self.objects[index].wait += i16::from(self.has(Slip::SunflowerSlow));
                if self.edition.is_basic {
                    self.coins += self.figure(Figure::SunWorth);
                } else {
                    self.add_sun(self.has(Slip::SunOnOwnTile).then_some(at));
                }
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
            let is_stopped = if self.hit(at, Attack::PEA) {
                !self.has(Slip::PeaPierces)
            } else {
                self.has(Slip::PeaStoppedByPlants) && self.is_blocked(at)
            };
            if is_stopped {
                return;
            }
        }
    }

    fn march(&mut self, index: usize, wait: i16) {
        let Object { kind, at, .. } = self.objects[index];
        let ahead = |cols: i8| Position::new(at.col - cols, at.row);
        if self.has(Slip::BiteBeforeStep) {
            self.hit(ahead(1), Attack::BITE);
        }
        let is_blocked = self.is_blocked(ahead(1));
        let steps = wait == 0 && !is_blocked;
        if steps {
            self.objects[index].at = ahead(1);
        } else if is_blocked && self.has(Slip::BlockedPaceRestarts) {
            self.objects[index].wait = self.pace(kind) - 1;
        } else if is_blocked
            && (self.has(Slip::BlockedPacePauses) || (wait == 0 && self.has(Slip::BlockedStepKept)))
        {
            self.objects[index].wait = wait;
        }
        if !(self.has(Slip::BiteBeforeStep) || (steps && self.has(Slip::NoBiteAfterStep))) {
            self.hit(ahead(1 + i8::from(steps)), Attack::BITE);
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
        let damage = if is_cherry { Figure::CherryDamage } else { Figure::ExplosiveDamage };
        let attack = Attack { damage, is_for_zombies: is_cherry, is_blast: is_cherry };
        if self.has(Slip::BlastHitsBothSides) {
            self.hit(at, Attack { is_for_zombies: !is_cherry, is_blast: false, ..attack });
        }
        self.hit(at, attack);
    }

    /// Attacks a tile, oldest object first, and says whether any was hit.
    fn hit(&mut self, at: Position, attack: Attack) -> bool {
        let mut has_hit = false;
        for index in 0..self.objects.len() {
            let it = self.objects[index];
            let goes_on = if it.at != at {
                true
            } else if it.kind == Kind::Sun {
                !(it.is_alive() && self.has(Slip::SunShields))
            } else if it.kind.is_zombie() == attack.is_for_zombies
                && (it.is_alive() || self.has(Slip::DeadTakeHits) || self.has(Slip::DeadShareHits))
            {
                let endurance = it.endurance.saturating_sub(self.slips.figure(attack.damage));
                let is_blasted = it.is_blasted || (attack.is_blast && endurance <= 0);
                self.objects[index] = Object { endurance, is_blasted, ..it };
                has_hit = true;
                (attack.is_blast && self.has(Slip::BlastHitsAll))
                    || (!it.is_alive() && self.has(Slip::DeadShareHits))
            } else {
                !it.is_alive() && !self.has(Slip::DeadShield)
            };
            if !goes_on {
                break;
            }
        }
        has_hit
    }
}

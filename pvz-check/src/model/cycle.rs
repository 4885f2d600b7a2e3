use pvz_core::Position;

use super::{
    Slip,
    state::{Blast, Kind, Object, State},
};
use crate::transcript::Ending;

impl State {
    pub fn run_cycle(&mut self) {
        self.cycle += 1;
        self.has_caught = false;
        self.set_off_blasts();
        if self.has(Slip::SunBeforeArrival) {
            self.drop_sun();
            self.draw_arrival();
        } else {
            self.draw_arrival();
            self.drop_sun();
        }
        let mut index = 0;
        while let Some(object) = self.objects.get(index) {
            if object.is_alive() || self.has(Slip::DeadAct) {
                self.act(index);
            }
            index += 1;
        }
        let is_lost = self.has_escapee() && !self.has(Slip::BlastUndoesLoss);
        self.settle();
        if is_lost || self.has_escapee() {
            self.ending = Some(Ending::ZombiesWin);
        } else if self.remaining <= 0 && self.is_lawn_clear() {
            self.ending = Some(Ending::PlayerWins);
        }
    }

    fn is_lawn_clear(&self) -> bool {
        let miscount = self.level.zombies().cast_signed() - self.kills;
        let counts = |it: &Object| !(it.is_added && self.has(Slip::WinIgnoresAdded));
        if self.has(Slip::WinNeedsExactCount) {
            miscount == 0
        } else if self.has(Slip::WinMiscounts) {
            miscount <= 0
        } else {
            !self.objects.iter().any(|it| it.kind.is_zombie() && counts(it))
        }
    }

    fn has_escapee(&self) -> bool {
        self.objects.iter().any(|it| it.at.col < 0)
    }

    fn below(&mut self, bound: i8) -> i8 {
        self.random.next_int(bound.cast_unsigned().into()) as i8
    }

    fn draw_arrival(&mut self) {
        let early = self.has(Slip::ChanceBeforeRow).then(|| self.draw_chance());
        let at = Position::new(Position::LAWN_COLS, self.below(Position::ROWS));
        let arrives = early.unwrap_or_else(|| self.draw_chance()) && !self.is_blocked(at);
        if arrives || !self.has(Slip::KindOnlyOnArrival) {
            let kind = Kind::ZOMBIES[self.below(4) as usize];
            if arrives {
                self.add(kind, at);
                self.remaining -= 1;
            }
        }
    }

    fn draw_chance(&mut self) -> bool {
        let is_drawn = self.remaining > 0 || self.has(Slip::ChanceAlwaysDrawn);
        is_drawn && self.random.next_double() < self.level.zombie_chance() && self.remaining > 0
    }

    fn drop_sun(&mut self) {
        let period = self.setting.sky_sun_period.saturating_sub(self.has(Slip::SkySunEarly).into());
        if self.cycle.cast_unsigned().is_multiple_of(period) {
            self.add_sun(None);
        }
    }

    pub fn add_sun(&mut self, at: Option<Position>) {
        let at = at.unwrap_or_else(|| {
            let row = self.has(Slip::SunRowFirst).then(|| self.below(Position::ROWS));
            let col = self.below(Position::LAWN_COLS);
            Position::new(col, row.unwrap_or_else(|| self.below(Position::ROWS)))
        });
        self.add(Kind::Sun, at);
        self.generated += 1;
    }

    fn settle(&mut self) {
        while self.remove_dead() || !self.blasts.is_empty() {
            self.set_off_blasts();
            if self.has(Slip::ChainWaits) {
                self.remove_dead();
                return;
            }
        }
    }

    fn remove_dead(&mut self) -> bool {
        let dead: Vec<Object> = self.objects.extract_if(.., |it| !it.is_alive()).collect();
        for &Object { kind, at, is_blasted, .. } in &dead {
            if kind.is_zombie() {
                self.kills += 1;
                self.score += if is_blasted && !self.has(Slip::BlastScoresTen) { 20 } else { 10 };
            }
            let is_cherry =
                kind == Kind::Cherry && !is_blasted && self.has(Slip::EatenCherryExplodes);
            if is_cherry || kind == Kind::Explosive {
                self.blasts.push(Blast { centre: at, is_cherry });
            }
        }
        !dead.is_empty()
    }
}

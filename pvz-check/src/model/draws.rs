//! What chance brings.

use pvz_core::Position;

use super::{
    Figure, Slip,
    kind::Kind,
    state::{State, invasion},
};

impl State<'_> {
    fn below(&mut self, bound: i8) -> i8 {
        self.random.next_int(bound.cast_unsigned().into()) as i8
    }

    pub fn draw_arrival_and_sun(&mut self) {
        if self.has(Slip::SunBeforeArrival) {
            self.drop_sun();
            self.draw_arrival();
        } else {
            self.draw_arrival();
            self.drop_sun();
        }
    }

    fn draw_arrival(&mut self) {
        let early_chance = self.has(Slip::ChanceBeforeRow).then(|| self.draw_chance());
        let at = Position::new(Position::LAWN_COLS, self.below(Position::ROWS));
        let is_kind_early = self.has(Slip::KindBeforeChance) && !self.has(Slip::KindOnlyOnArrival);
        let early_kind = is_kind_early.then(|| self.draw_kind());
        let arrives = early_chance.unwrap_or_else(|| self.draw_chance())
            && (!self.is_blocked(at) || self.has(Slip::ArrivalSharesTile));
        if arrives || !self.has(Slip::KindOnlyOnArrival) {
            let kind = early_kind.unwrap_or_else(|| self.draw_kind());
            if arrives {
                self.add(kind, at, false);
                self.remaining -= 1;
            }
        }
    }

    fn draw_kind(&mut self) -> Kind {
        if self.edition.is_basic { Kind::Zombie } else { Kind::ZOMBIES[self.below(4) as usize] }
    }

    fn draw_chance(&mut self) -> bool {
        let chance = f64::from(self.figure(invasion(self.start.0).1)) / 100.0;
        let is_drawn = self.remaining > 0 || self.has(Slip::ChanceAlwaysDrawn);
        is_drawn && self.random.next_double() < chance && self.remaining > 0
    }

    fn drop_sun(&mut self) {
        self.sky_cycle += 1;
        let early = i32::from(self.has(Slip::SkySunEarly));
        let [first, period] =
            [Figure::FirstSkySun, Figure::SkySunPeriod].map(|it| self.figure(it) - early);
        let since_first = self.sky_cycle - first;
        if !self.edition.is_basic && period > 0 && since_first >= 0 && since_first % period == 0 {
            self.add_sun(None);
        }
    }

    /// Adds a sun on a tile, or else on a random one.
    pub fn add_sun(&mut self, at: Option<Position>) {
        let at = at.unwrap_or_else(|| {
            let row = self.has(Slip::SunRowFirst).then(|| self.below(Position::ROWS));
            let col = self.below(Position::LAWN_COLS);
            Position::new(col, row.unwrap_or_else(|| self.below(Position::ROWS)))
        });
        self.add(Kind::Sun, at, false);
        self.generated += 1;
    }
}

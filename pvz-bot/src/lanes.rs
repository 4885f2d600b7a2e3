//! A quick estimate of how each lane stands.

use pvz_core::{Game, GameStatus, Kind, Move, ObjectView, Position};

use crate::knowledge::{
    Knowledge,
    trials::{Profile, VOLLEY},
};

const COLS: usize = Position::BOARD_COLS as usize;

/// An enemy as the estimate sees it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Marcher {
    pub col: i8,
    pub endurance: i32,
    pace: i32,
    /// The cycles before the one in which it next steps.
    delay: i32,
}

impl Marcher {
    fn of(enemy: ObjectView<'_>) -> Self {
        let (pace, age) = (u32::from(enemy.kind().pace()), enemy.age());
        let delay = if age == 0 { pace } else { (pace - age % pace) % pace };
        let (col, endurance) = (enemy.position().col, enemy.endurance().into());
        Self { col, endurance, pace: pace as i32, delay: delay as i32 }
    }

    /// The cycles before the one in which it reaches `col`, if nothing is in its way.
    pub fn reaches(&self, col: i8) -> i32 {
        if col >= self.col { 0 } else { self.delay + i32::from(self.col - col - 1) * self.pace }
    }

    /// Its column once `cycles` more have ended, if nothing is in its way.
    pub fn col_after(&self, cycles: i32) -> i8 {
        self.col - ((cycles - self.delay + self.pace - 1).max(0) / self.pace) as i8
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Lane {
    pub row: i8,
    /// Nearest the house first.
    marchers: [Marcher; COLS],
    count: usize,
    /// For each column, the firepower of the plant there and the bites that it will last.
    plants: [(u8, u8); COLS],
    /// The traps that no enemy is walking into yet.
    idle_traps: u8,
    pub producers: u8,
    pub shooters: u8,
    pub has_bomb: bool,
}

impl Lane {
    pub fn survey(game: &Game, knowledge: &Knowledge) -> [Self; Position::ROWS as usize] {
        let mut lanes = [Self::default(); Position::ROWS as usize];
        for (lane, row) in lanes.iter_mut().zip(0..) {
            lane.row = row;
            for col in 0..Position::BOARD_COLS {
                if let Some(object) = game.occupant(Position::new(col, row)) {
                    lane.note(object, knowledge);
                }
            }
        }
        lanes
    }

    fn note(&mut self, object: ObjectView<'_>, knowledge: &Knowledge) {
        let kind = object.kind();
        if let Some(plant) = knowledge.profile(kind) {
            let bites =
                plant.toughness * i32::from(object.endurance()) / i32::from(kind.endurance());
            self.place(plant, object.position().col, bites);
            self.producers += u8::from(plant.income > 0.0);
            self.has_bomb |= plant.blast.is_some();
            self.idle_traps += u8::from(knowledge.trap.is_some_and(|trap| trap.kind == kind));
        } else if kind.pace() > 0 {
            let marcher = Marcher::of(object);
            let trap = knowledge.trap.and_then(|plant| plant.trap).filter(|_| self.idle_traps > 0);
            if trap.is_some_and(|trap| marcher.endurance <= trap.strength) {
                self.idle_traps -= 1;
            } else {
                self.marchers[self.count] = marcher;
                self.count += 1;
            }
        }
    }

    fn place(&mut self, plant: &Profile, col: i8, bites: i32) {
        self.plants[col as usize] = (plant.firepower.min(255) as u8, bites.min(255) as u8);
        self.shooters += u8::from(plant.firepower > 0);
    }

    /// The lane as it would be with one more plant.
    pub fn with(mut self, plant: &Profile, col: i8) -> Self {
        self.place(plant, col, plant.toughness);
        self
    }

    pub fn marchers(&self) -> &[Marcher] {
        &self.marchers[..self.count]
    }

    /// Where each enemy will be once `cycles` more have ended.
    pub fn landings(&self, cycles: i32) -> impl Iterator<Item = Position> {
        self.marchers()
            .iter()
            .map(move |marcher| Position::new(marcher.col_after(cycles), self.row))
    }

    /// The damage to spare against the enemy that is hardest to stop, times [`VOLLEY`].
    /// Below 0 the lane falls.
    pub fn margin(&self) -> i32 {
        let mut needed = 0;
        let spare = |marcher: &Marcher| {
            needed += marcher.endurance * VOLLEY;
            let in_range = marcher.reaches(Position::LAWN_COLS - 1);
            let (mut held_up, mut dealt) = (0, 0);
            for col in (0..marcher.col).rev() {
                let (damage, endurance) = self.plants[col as usize];
                let (damage, endurance) = (i32::from(damage), i32::from(endurance));
                let eaten = marcher.reaches(col + 1) + held_up + endurance - 1;
                dealt += damage * (eaten - in_range).max(0);
                held_up += (endurance - marcher.pace).max(0);
            }
            dealt - needed
        };
        self.marchers().iter().map(spare).min().unwrap_or(i32::MAX)
    }

    /// Whether it falls unless more is planted.
    pub fn is_falling(&self) -> bool {
        !self.has_bomb && self.margin() < 0
    }

    /// The legal plantings of `kind` short of the first enemy, nearest the house first.
    pub fn spots(&self, game: &Game, kind: &'static Kind) -> impl Iterator<Item = Position> {
        let end = self.marchers().first().map_or(Position::LAWN_COLS, |marcher| marcher.col);
        let tiles = (0..end).map(|col| Position::new(col, self.row));
        tiles.filter(move |at| game.check(Move::CheatPlant(kind, *at)).is_ok())
    }
}

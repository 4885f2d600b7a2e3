//! What happens in a generated game.

use pvz_core::{GameStatus, Kind, Move, Position, zombies::HOSTILE};

use super::director::Director;

impl Director<'_> {
    pub fn direct(&mut self, defends: bool) {
        while self.edition.is_basic && self.is_running() {
            self.buy_or_wait(defends);
        }
        let scenes = [Self::explosions, Self::traffic_jam, Self::orchard, Self::skirmish];
        for _ in 0..2 + self.dice.below(4) {
            scenes[self.dice.below(4) as usize](self);
            for _ in 0..self.dice.below(4) {
                self.carry_on(defends);
            }
        }
        while self.is_running() {
            self.carry_on(defends);
        }
    }

    pub fn buy_anything(&mut self) {
        let (at, rules) = (self.dice.tile(0, 4), self.game.rules().clone());
        self.add_any(rules.plants().kinds(), Move::Plant, at);
    }

    fn add_any(
        &mut self,
        kinds: &[&'static Kind],
        adding: fn(&'static Kind, Position) -> Move,
        at: Position,
    ) {
        if let Some(kind) = self.dice.pick(kinds) {
            self.play(adding(kind, at));
        }
    }

    /// Explosive zombies among plants, and a cherry to set them off.
    fn explosions(&mut self) {
        let (centre, rules) = (self.dice.tile(4, 4), self.game.rules().clone());
        for _ in 0..3 {
            let at = self.dice.near(Position::new(centre.col - 1, centre.row));
            self.add_any(rules.plants().kinds(), Move::CheatPlant, at);
        }
        for _ in 0..3 {
            let at = self.dice.near(Position::new(centre.col + 1, centre.row));
            self.add("ez", Move::AddZombie, at);
        }
        let at = self.dice.near(centre);
        _ = self.add("c", Move::CheatPlant, centre) || self.add("c", Move::CheatPlant, at);
    }

    /// A queue of zombies under fire, each stepping into the place of the one that dies.
    fn traffic_jam(&mut self) {
        let (front, rules) = (self.dice.tile(3, 3), self.game.rules().clone());
        let along = |offset: i8| Position::new(front.col + offset, front.row);
        self.add("p", Move::CheatPlant, along(-front.col));
        let blocker = if self.dice.below(3) < 2 { "wn" } else { "p" };
        self.add(blocker, Move::CheatPlant, front);
        for offset in 1..=3 {
            self.add_any(rules.zombies().kinds(), Move::AddZombie, along(offset));
        }
    }

    /// Enough sunflowers for suns to land on one another.
    fn orchard(&mut self) {
        for _ in 0..5 {
            let at = self.dice.tile(0, 3);
            self.add("s", Move::CheatPlant, at);
        }
    }

    /// Anything, anywhere.
    fn skirmish(&mut self) {
        let rules = self.game.rules().clone();
        for _ in 0..3 {
            let (plant, zombie) = (self.dice.tile(0, 8), self.dice.tile(4, 5));
            self.add_any(rules.plants().kinds(), Move::CheatPlant, plant);
            self.add_any(rules.zombies().kinds(), Move::AddZombie, zombie);
        }
    }

    fn enemies(&self) -> impl Iterator<Item = Position> {
        self.game.objects().filter(|it| it.can(&HOSTILE)).map(|it| it.position())
    }

    fn carry_on(&mut self, defends: bool) {
        if let Some(at) = self.game.best_catch().filter(|_| self.dice.one_in(3)) {
            self.play(Move::Catch(at));
        }
        let leader = self.enemies().min().filter(|leader| defends && leader.col < 6);
        let has_moved = match (leader, self.dice.below(8)) {
            (Some(leader), 0..=5) => {
                let at = Position::new(self.dice.below(leader.col), leader.row);
                self.add("p", Move::CheatPlant, at)
            }
            (_, 7) => self.dice.pick(&self.game.legal_moves()).is_some_and(|it| self.play(it)),
            _ => false,
        };
        _ = has_moved || self.play(Move::Wait);
    }

    /// A move with no cheats. Sunflowers pay for peashooters, and some plants go in a zombie's way.
    fn buy_or_wait(&mut self, defends: bool) {
        let shooters = self.game.objects().filter(|it| !it.can(&HOSTILE) && it.kind().damage() > 0);
        let guarded: Vec<i8> = shooters.map(|it| it.position().row).collect();
        let leader = self.enemies().filter(|at| at.col > 0).min();
        let threat = self.enemies().filter(|at| at.col > 0 && !guarded.contains(&at.row)).min();
        let is_early = self.game.cycle() < 8;
        let (plant, at) = match (leader, threat.filter(|_| defends && !is_early)) {
            (Some(leader), _) if self.dice.one_in(if defends { 12 } else { 4 }) => (
                if self.dice.one_in(2) { "s" } else { "p" },
                Position::new(leader.col - 1, leader.row),
            ),
            (_, Some(threat)) => {
                ("p", Position::new(self.dice.below(threat.col.min(3)), threat.row))
            }
            _ => (if is_early || self.dice.one_in(2) { "s" } else { "p" }, self.dice.tile(0, 3)),
        };
        let is_lazy = !is_early && threat.is_none_or(|_| !defends) && self.dice.one_in(2);
        _ = (!is_lazy && self.add(plant, Move::Plant, at)) || self.play(Move::Wait);
    }
}

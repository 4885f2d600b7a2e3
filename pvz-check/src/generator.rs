//! Seeded games that are rich in fights.

use pvz_commands::command_line;
use pvz_core::{
    Game, GameStatus, JavaRandom, Kind, Level, Move, Position, Rules, plants,
    zombies::{self, HOSTILE},
};

use crate::Case;

const MAX_COMMANDS: usize = 160;

/// Game `number` of an endless, fixed series for `rules`. Its expected output is left unknown.
///
/// Each game stages a few scenes with the cheats, then either defends itself or lets the zombies
/// win. Every line is accepted, and is in a form that the course's transcripts use. The input ends
/// with `exit`, for a program that wrongly plays on.
pub fn generate(rules: &Rules, number: u32) -> Case {
    let plot = Plot::new(rules, 0, number);
    plot.case(plot.moves.iter().map(|(_, line)| line.clone()))
}

/// The start of a game, and its moves with their lines.
pub(crate) struct Plot {
    number: u32,
    pub level: Level,
    pub seed: i64,
    pub moves: Vec<(Move, String)>,
}

impl Plot {
    pub fn new(rules: &Rules, series: i64, number: u32) -> Self {
        let [series_0, series] = [0, series.cast_unsigned()].map(JavaRandom::scattered_seed);
        let start = i64::from(number).wrapping_mul(0x2545_f491_4f6c_dd1d);
        let mut random = JavaRandom::new(start ^ series ^ series_0);
        let level = Level::ALL[number as usize % Level::ALL.len()];
        let seed = random.next_int(100_000).into();
        let mut director =
            Director { game: Game::new(rules, level, seed), random, moves: Vec::new() };
        director.direct(number.is_multiple_of(2));
        Self { number, level, seed, moves: director.moves }
    }

    pub fn case(&self, lines: impl IntoIterator<Item = String>) -> Case {
        let input: String = lines.into_iter().map(|line| line + "\n").collect();
        Case::new(&format!("{:03}", self.number), self.level, self.seed, input + "exit\n")
    }
}

struct Director {
    game: Game,
    random: JavaRandom,
    moves: Vec<(Move, String)>,
}

impl Director {
    fn direct(&mut self, defends: bool) {
        let scenes = [Self::explosions, Self::traffic_jam, Self::orchard, Self::skirmish];
        for _ in 0..2 + self.below(4) {
            scenes[self.below(4) as usize](self);
            for _ in 0..self.below(4) {
                self.carry_on(defends);
            }
        }
        while self.is_running() {
            self.carry_on(defends);
        }
    }

    fn is_running(&self) -> bool {
        self.game.outcome().is_none() && self.moves.len() < MAX_COMMANDS
    }

    fn below(&mut self, bound: i8) -> i8 {
        self.random.next_int(bound.cast_unsigned().into()) as i8
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> Option<T> {
        options.get(self.random.next_int(options.len() as u32) as usize).copied()
    }

    fn tile(&mut self, first_col: i8, cols: i8) -> Position {
        Position::new(first_col + self.below(cols), self.below(Position::ROWS))
    }

    fn near(&mut self, centre: Position) -> Position {
        Position::new(centre.col - 1 + self.below(3), centre.row - 1 + self.below(3))
    }

    /// Makes a move if it is allowed, and says whether it was.
    fn play(&mut self, chosen: Move) -> bool {
        let is_played = self.is_running() && self.game.play(chosen, &mut ()).is_ok();
        if is_played {
            self.moves.push((chosen, self.line(chosen)));
        }
        is_played
    }

    fn line(&self, chosen: Move) -> String {
        let at = |head: String, at: Position| format!("{head} {} {}", at.col, at.row);
        match chosen {
            Move::Wait => String::new(),
            Move::Catch(tile) => at("c".to_owned(), tile),
            Move::Plant(kind, tile) => at(format!("a {}", kind.shortcut()), tile),
            Move::CheatPlant(kind, tile) => at(format!("cp {}", kind.shortcut()), tile),
            Move::AddZombie(kind, tile) => {
                let index = self.game.rules().zombies().kinds().iter().position(|it| *it == kind);
                at(format!("az {}", index.unwrap_or(0)), tile)
            }
            other => command_line(other),
        }
    }

    fn add_any(
        &mut self,
        kinds: &[&'static Kind],
        adding: fn(&'static Kind, Position) -> Move,
        at: Position,
    ) {
        if let Some(kind) = self.pick(kinds) {
            self.play(adding(kind, at));
        }
    }

    /// Explosive zombies among plants, and a cherry to set them off.
    fn explosions(&mut self) {
        let (centre, rules) = (self.tile(4, 4), self.game.rules().clone());
        for _ in 0..3 {
            let at = self.near(Position::new(centre.col - 1, centre.row));
            self.add_any(rules.plants().kinds(), Move::CheatPlant, at);
        }
        for _ in 0..3 {
            let at = self.near(Position::new(centre.col + 1, centre.row));
            self.play(Move::AddZombie(&zombies::EXPLOSIVE, at));
        }
        let at = self.near(centre);
        _ = self.play(Move::CheatPlant(&plants::CHERRY_BOMB, centre))
            || self.play(Move::CheatPlant(&plants::CHERRY_BOMB, at));
    }

    /// A queue of zombies under fire, each stepping into the place of the one that dies.
    fn traffic_jam(&mut self) {
        let (front, rules) = (self.tile(3, 3), self.game.rules().clone());
        let along = |offset: i8| Position::new(front.col + offset, front.row);
        self.play(Move::CheatPlant(&plants::PEASHOOTER, along(-front.col)));
        self.add_any(
            &[&plants::WALL_NUT, &plants::WALL_NUT, &plants::PEASHOOTER],
            Move::CheatPlant,
            front,
        );
        for offset in 1..=3 {
            self.add_any(rules.zombies().kinds(), Move::AddZombie, along(offset));
        }
    }

    /// Enough sunflowers for suns to land on one another.
    fn orchard(&mut self) {
        for _ in 0..5 {
            let at = self.tile(0, 3);
            self.play(Move::CheatPlant(&plants::SUNFLOWER, at));
        }
    }

    /// Anything, anywhere.
    fn skirmish(&mut self) {
        let rules = self.game.rules().clone();
        for _ in 0..3 {
            let (plant, zombie) = (self.tile(0, 8), self.tile(4, 5));
            self.add_any(rules.plants().kinds(), Move::CheatPlant, plant);
            self.add_any(rules.zombies().kinds(), Move::AddZombie, zombie);
        }
    }

    fn carry_on(&mut self, defends: bool) {
        if let Some(at) = self.game.best_catch().filter(|_| self.below(3) == 0) {
            self.play(Move::Catch(at));
        }
        let enemies = self.game.objects().filter(|it| it.can(&HOSTILE)).map(|it| it.position());
        let leader = enemies.min().filter(|leader| defends && leader.col < 6);
        let chosen = match (leader, self.below(8)) {
            (Some(leader), 0..=5) => {
                let at = Position::new(self.below(leader.col), leader.row);
                Some(Move::CheatPlant(&plants::PEASHOOTER, at))
            }
            (_, 7) => self.pick(&self.game.legal_moves()),
            _ => None,
        };
        _ = chosen.is_some_and(|chosen| self.play(chosen)) || self.play(Move::Wait);
    }
}

use pvz_commands::RuleSet;
use pvz_core::{Game, GameStatus, JavaRandom, Level, Move, Position};

use crate::{Case, generator::Plot};

/// An endless, fixed series of games for a rule set: those of [`generate`](crate::generate), with
/// more to try.
///
/// Where the rule set keeps a `record.txt`, they start with a variety of them, and ask for the record.
///
/// ```
/// use pvz_check::Series;
///
/// let series = Series::new(pvz_commands::RuleSet::course_3());
/// assert_ne!(series.game(0), series.clone().with_seed(7).game(0));
/// ```
#[derive(Clone, Debug)]
pub struct Series {
    rule_set: RuleSet,
    seed: i64,
    has_refusals: bool,
    avoids_readings: bool,
}

impl Series {
    /// The series with seed 0, in which no command is refused.
    pub fn new(rule_set: RuleSet) -> Self {
        Self { rule_set, seed: 0, has_refusals: false, avoids_readings: false }
    }

    /// Makes it another series.
    #[must_use]
    pub fn with_seed(self, seed: i64) -> Self {
        Self { seed, ..self }
    }

    /// Adds commands that must be refused.
    #[must_use]
    pub fn with_refusals(self, has_refusals: bool) -> Self {
        Self { has_refusals, ..self }
    }

    /// Keeps to the refusals that a published transcript has.
    pub(crate) fn avoiding_readings(self, avoids_readings: bool) -> Self {
        Self { avoids_readings, ..self }
    }

    /// One of its games, whose expected output is left unknown.
    pub fn game(&self, number: u32) -> Case {
        let rules = self.rule_set.rules();
        let plot = Plot::new(rules, self.seed, number);
        let mut random = JavaRandom::new(JavaRandom::scattered_seed(plot.seed.cast_unsigned()));
        let (mut game, mut lines) = (Game::new(rules, plot.level, plot.seed), Vec::new());
        let has_record_file = self.rule_set.dialect().has_record_file();
        for (chosen, line) in &plot.moves {
            if self.has_refusals && random.next_int(if game.has_caught() { 2 } else { 8 }) == 0 {
                let refused = self.refused_lines(&game, &mut random);
                lines.extend(pick(&refused, &mut random));
            }
            // The course does not say whether a higher score is the record before the game is won.
            if has_record_file && game.score() == 0 && random.next_int(16) == 0 {
                lines.push("o".to_owned());
            }
            _ = game.play(*chosen, &mut ());
            lines.push(line.clone());
        }
        let record = has_record_file.then(|| record_file(&game, &mut random).into());
        Case { record, ..plot.case(lines) }
    }

    /// Lines with just one thing wrong each, so that the order of the checks does not matter.
    fn refused_lines(&self, game: &Game, random: &mut JavaRandom) -> Vec<String> {
        let mut tile = |wanted: &dyn Fn(Position) -> bool| {
            let tiles: Vec<Position> = Position::lawn().filter(|at| wanted(*at)).collect();
            pick(&tiles, random).map(|at| format!("{} {}", at.col, at.row))
        };
        let has_sun = |at| game.objects_at(at).any(|it| !it.kind().fills_tile());
        let is_free = |at| game.occupant(at).is_none();
        let on = |head: &str, tile: Option<String>| tile.map(|tile| format!("{head} {tile}"));
        if let Some(second_catch) = on("c", tile(&has_sun)).filter(|_| game.has_caught()) {
            return vec![second_catch];
        }
        let mut lines = ["catchit 3 0", "Q", "a", "a p a b", "a p 1 b", "r 37 HARD"]
            .map(str::to_owned)
            .to_vec();
        lines.extend(on("a x", tile(&is_free)));
        if !self.avoids_readings {
            lines.extend(["cp p 8 0", "cp s 0 4", "az 0 9 1", "cp wn -1 2"].map(str::to_owned));
            lines.extend(on("cp p", tile(&is_free)).map(|line| line + " 1"));
            lines.extend(
                ["cp wn", "az 0"]
                    .map(|head| on(head, tile(&|at| !is_free(at))))
                    .into_iter()
                    .flatten(),
            );
            let is_dear = |at| game.check(Move::Plant(&pvz_core::plants::PEASHOOTER, at)).is_err();
            lines.extend(on("a p", tile(&|at| is_free(at) && is_dear(at))));
            lines.extend(on("c", tile(&|at| !has_sun(at) && !game.has_caught())));
        }
        lines
    }
}

fn pick<T: Clone>(options: &[T], random: &mut JavaRandom) -> Option<T> {
    options.get(random.next_int(options.len() as u32) as usize).cloned()
}

/// Records that the `finished` game beats, equals or misses, for some of the levels, in any order.
fn record_file(finished: &Game, random: &mut JavaRandom) -> String {
    let mut levels = Level::ALL.to_vec();
    levels.rotate_left(random.next_int(3) as usize);
    let line = |level: Level| {
        let score = (finished.score() + 10 * random.next_int(3)).saturating_sub(10);
        (random.next_int(3) > 0).then(|| format!("{level}:{score}\n"))
    };
    levels.into_iter().filter_map(line).collect()
}

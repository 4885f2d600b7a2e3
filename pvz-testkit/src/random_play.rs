use pvz_commands::{Controller, MemoryStorage, RuleSet, command_line};
use pvz_core::{Game, JavaRandom, Level, Move};

use crate::{picture, promises};

/// The test that every rule set must pass, a mod's too. It plays seeded games at random, and checks
/// at each move that:
///
/// - the legal moves and the masks of tiles are just what the game accepts;
/// - a clone goes on alike, and an imagined copy looks alike;
/// - the preview of a turn comes true, and so does each step of it;
/// - the move can be typed, and undone;
///
/// and now and then that a save opens as the same game.
///
/// ```
/// use pvz_commands::RuleSet;
/// use pvz_core::Rules;
/// use pvz_testkit::RandomPlay;
///
/// let sunny = Rules::standard().named("sunny", 1).with_sky_sun_period(2);
/// RandomPlay::of(RuleSet::new(sunny)).with_games(2).assert_sound();
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct RandomPlay {
    rule_set: RuleSet,
    games: u64,
}

/// Opening a save plays the whole game over, so only one move in so many is followed by that.
const MOVES_A_SAVE: usize = 16;
const MOST_MOVES: usize = 150;
const SAVE: &str = "save";

impl RandomPlay {
    /// Six games of at most 150 moves, at each level in turn.
    pub fn of(rule_set: RuleSet) -> Self {
        Self { rule_set, games: 6 }
    }

    /// Sets the number of games.
    pub fn with_games(self, games: u64) -> Self {
        Self { games, ..self }
    }

    /// Plays the games.
    ///
    /// # Panics
    ///
    /// At the first broken promise, with the board and the moves that lead to it.
    #[track_caller]
    pub fn assert_sound(&self) {
        for (number, level) in (0..self.games).zip(Level::ALL.iter().cycle()) {
            let seed = JavaRandom::scattered_seed(number);
            let mut controller = Controller::new(self.rule_set.clone(), *level, seed);
            let mut lines = Vec::new();
            if let Err(fault) = self.play(&mut controller, &mut lines) {
                let (name, board) = (self.rule_set.name(), picture(controller.game()));
                panic!("{fault}\nin {name} {level}, seed {seed}, after {lines:?}:\n{board}");
            }
        }
    }

    fn play(&self, controller: &mut Controller, lines: &mut Vec<String>) -> Result<(), String> {
        let mut random = JavaRandom::new(controller.game().seed());
        loop {
            let before = controller.game().clone();
            promises::of_position(&before)?;
            let next = draw(&before, &mut random).filter(|_| lines.len() < MOST_MOVES);
            if next.is_none() || lines.len().is_multiple_of(MOVES_A_SAVE) {
                self.reopen(controller)?;
            }
            let Some(chosen) = next else { return Ok(()) };
            let after = promises::of_move(&before, chosen)?;

            lines.push(command_line(chosen));
            let typed = |it: &mut Controller| it.run(&command_line(chosen)).reply;
            typed(controller).map_err(|error| format!("a legal move cannot be typed: {error}"))?;
            alike(controller.game(), &after, "typing the move gives another game")?;
            controller.undo();
            alike(controller.game(), &before, "undo does not bring the game back")?;
            controller.play(chosen);
            alike(controller.game(), &after, "the move gives another game after an undo")?;
        }
    }

    fn reopen(&self, controller: &Controller) -> Result<(), String> {
        let storage = MemoryStorage::default();
        storage.set(SAVE, controller.session().save_text().map_err(|error| error.to_string())?);
        let mut other =
            Controller::new(self.rule_set.clone(), Level::Easy, 0).with_storage(storage);
        other.load(SAVE).reply.map_err(|error| error.to_string())?;
        alike(other.game(), controller.game(), "a save opens as another game")
    }
}

/// Half of the moves are drawn by their sort, or planting would crowd out waiting and orders.
fn draw(game: &Game, random: &mut JavaRandom) -> Option<Move> {
    let mut legal = game.legal_moves();
    if random.next_int(2) == 0 {
        legal.dedup_by(|later, first| match (*later, *first) {
            (Move::Order(one, _), Move::Order(other, _)) => one == other,
            (one, other) => std::mem::discriminant(&one) == std::mem::discriminant(&other),
        });
    }
    legal.get(random.next_int(legal.len() as u32) as usize).copied()
}

fn alike(one: &Game, other: &Game, fault: &str) -> Result<(), String> {
    promises::require(one.digest() == other.digest(), || fault.to_owned())
}

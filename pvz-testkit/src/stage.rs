use std::ops::Deref;

use pvz_core::{
    Event, Game, GameStatus, GameWorld, Kind, Level, Move, ObjectView, Position, Refusal, Rules,
    SUN,
};

use crate::{picture, promises};

/// A game for a test, which dereferences to its [`Game`].
///
/// It starts quiet: the board is empty, no sun falls, no zombie enters, and it cannot be won until
/// [`last_wave`](Self::last_wave). Its methods panic, at the caller's line, on what should not be.
///
/// ```
/// use pvz_core::{GameStatus, Outcome, zombies};
///
/// let mut stage = pvz_testkit::Stage::standard().last_wave().place(&zombies::SPORTY, 5, 0);
/// stage.play("add peashooter 0 0").wait(1);
/// assert_eq!(stage.outcome(), Some(Outcome::PlayerWins));
/// ```
#[derive(Clone, Debug)]
pub struct Stage {
    game: Game,
    kinds: Vec<&'static Kind>,
    events: Vec<Event>,
}

impl Stage {
    /// An empty board under `rules`, with the generator seeded by `seed`.
    pub fn new(rules: &Rules, seed: i64) -> Self {
        let mut game = Game::blank(&rules.clone().with_sky_sun_period(0), Level::Easy, seed);
        game.arrange(|world| world.set_invasion(1, 0.0));
        Self { game, kinds: kinds_of(rules), events: Vec::new() }
    }

    /// An empty board under the standard rules.
    pub fn standard() -> Self {
        Self::new(&Rules::standard(), 0)
    }

    /// Lets pictures use more kinds than the rules' plants and zombies.
    #[must_use]
    pub fn knowing(mut self, kinds: &[&'static Kind]) -> Self {
        self.kinds.extend(kinds);
        self
    }

    /// Leaves no zombie to come, so that the game can be won.
    #[must_use]
    pub fn last_wave(mut self) -> Self {
        self.arrange(|world| world.set_invasion(0, 0.0));
        self
    }

    /// Sets the suncoins in the purse.
    #[must_use]
    pub fn with_coins(mut self, coins: u16) -> Self {
        self.arrange(|world| {
            world.add_coins(i32::MIN);
            world.add_coins(coins.into());
        });
        self
    }

    /// Adds an object.
    #[must_use]
    #[track_caller]
    pub fn place(mut self, kind: &'static Kind, col: i8, row: i8) -> Self {
        insist(self.arrange(|world| add(world, kind, Position::new(col, row), None)));
        self
    }

    /// Adds the objects in a [`picture`](crate::picture()), in reading order.
    #[must_use]
    #[track_caller]
    pub fn picture(mut self, picture: &str) -> Self {
        insist(self.game.arrange(|world| add_picture(world, &self.kinds, picture)));
        self
    }

    /// Changes the game in any other way.
    pub fn arrange<T>(&mut self, edit: impl FnOnce(&mut dyn GameWorld) -> T) -> T {
        self.game.arrange(edit)
    }

    /// Makes the move that a line in [full form](pvz_commands::command_line) names.
    #[track_caller]
    pub fn play(&mut self, line: &str) -> &mut Self {
        if let Err(refusal) = self.game.play(self.read(line), &mut self.events) {
            panic!("\"{line}\" was refused: {refusal}\n{}", picture::picture(&self.game));
        }
        self
    }

    /// Checks that a move is refused and changes nothing, and returns why.
    #[track_caller]
    pub fn refuse(&mut self, line: &str) -> Refusal {
        let (before, chosen) = (self.game.digest(), self.read(line));
        let Err(refusal) = self.game.play(chosen, &mut self.events) else {
            panic!("\"{line}\" was accepted\n{}", picture::picture(&self.game));
        };
        assert_eq!(self.game.digest(), before, "\"{line}\" was refused, but changed the game");
        assert!(!self.game.legal_moves().contains(&chosen), "\"{line}\" is refused, but offered");
        refusal
    }

    #[track_caller]
    fn read(&self, line: &str) -> Move {
        let Some(chosen) = pvz_commands::parse_move_in(&self.game, line) else {
            panic!("\"{line}\" is not a move");
        };
        chosen
    }

    /// Passes some cycles.
    #[track_caller]
    pub fn wait(&mut self, cycles: u32) -> &mut Self {
        for _ in 0..cycles {
            self.play("none");
        }
        self
    }

    /// The object that fills a tile.
    #[track_caller]
    pub fn at(&self, col: i8, row: i8) -> ObjectView<'_> {
        let Some(occupant) = self.game.occupant(Position::new(col, row)) else {
            panic!("nothing fills ({col}, {row})\n{}", picture::picture(&self.game));
        };
        occupant
    }

    /// Every event so far.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// How many events so far have a sentence that contains `words`.
    pub fn told(&self, words: &str) -> usize {
        self.events.iter().filter(|event| event.to_string().contains(words)).count()
    }

    /// Checks the board; see [`assert_board`](crate::assert_board).
    #[track_caller]
    pub fn assert_board(&self, expected: &str) {
        picture::assert_board(&self.game, expected);
    }
}

impl Deref for Stage {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.game
    }
}

/// The kinds that a picture can use.
pub(crate) fn kinds_of(rules: &Rules) -> Vec<&'static Kind> {
    [rules.plants().kinds(), rules.zombies().kinds(), &[&SUN]].concat()
}

pub(crate) fn add_picture(
    world: &mut dyn GameWorld,
    kinds: &[&'static Kind],
    picture: &str,
) -> Result<(), String> {
    let cells = picture::parse(picture);
    for at in Position::board() {
        for word in cells[at.row as usize][at.col as usize].split('+').filter(|word| *word != ".") {
            let (symbol, endurance) = match word.split_once(':') {
                Some((symbol, digits)) => {
                    (symbol, Some(digits.parse().map_err(|_| format!("{word} has no endurance"))?))
                }
                None => (word, None),
            };
            let Some(kind) = kinds.iter().find(|kind| kind.look().symbol == symbol) else {
                return Err(format!("no kind has the symbol {symbol}; see Stage::knowing"));
            };
            add(world, kind, at, endurance)?;
        }
    }
    Ok(())
}

fn add(
    world: &mut dyn GameWorld,
    kind: &'static Kind,
    at: Position,
    endurance: Option<u16>,
) -> Result<(), String> {
    let id =
        world.spawn(kind, at).ok_or_else(|| format!("there is no room for the {kind} at {at}"))?;
    let Some(endurance) = endurance else { return Ok(()) };
    world.set_endurance(id, endurance, kind.endurance());
    let is_set = world.object(id).is_some_and(|object| object.endurance() == endurance);
    promises::require(is_set, || format!("the {kind} at {at} cannot start with that endurance"))
}

/// Panics at the caller's line, which a panic inside a closure would not.
#[track_caller]
pub(crate) fn insist(result: Result<(), String>) {
    if let Err(fault) = result {
        panic!("{fault}");
    }
}

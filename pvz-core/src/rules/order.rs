use std::{fmt, hash};

use crate::{Direction, GameStatus, GameWorld, Kind, Move};

/// A move that a rule set adds for the player. It takes a cycle. Declare it as a `static`.
///
/// ```
/// use pvz_core::{Game, GameStatus, GameWorld, Choice, Level, Obstacle, Order, OrderRule, Rules};
///
/// static BEG: Order = Order::new("beg", "get a suncoin when you are poor", &Beg);
///
/// struct Beg;
///
/// impl OrderRule for Beg {
///     fn check(&self, game: &dyn GameStatus, _: Choice) -> Result<(), Obstacle> {
///         if game.coins() <= 50 { Ok(()) } else { Err(Obstacle::new("you are too rich")) }
///     }
///
///     fn perform(&self, world: &mut dyn GameWorld, _: Choice) {
///         world.add_coins(1);
///     }
/// }
///
/// let mut game = Game::new(&Rules::standard().with_order(&BEG), Level::Easy, 1);
/// let beg = BEG.with("").unwrap();
/// assert!(game.play(beg, &mut ()).is_ok());
/// assert_eq!(game.play(beg, &mut ()).unwrap_err().to_string(), "you are too rich");
/// ```
///
/// Orders with the same name are equal.
pub struct Order {
    name: &'static str,
    about: &'static str,
    short_forms: &'static [&'static str],
    parameter: &'static str,
    choices: &'static [Choice],
    pub(crate) rule: &'static dyn OrderRule,
}

impl Order {
    /// An order with no parameter. `name` is one word in lower case.
    pub const fn new(
        name: &'static str,
        about: &'static str,
        rule: &'static dyn OrderRule,
    ) -> Self {
        Self { name, about, short_forms: &[], parameter: "", choices: &[Choice::Nothing], rule }
    }

    /// Gives it a parameter, which takes one of `choices`.
    #[must_use]
    pub const fn choosing(mut self, parameter: &'static str, choices: &'static [Choice]) -> Self {
        (self.parameter, self.choices) = (parameter, choices);
        self
    }

    /// Sets other words for it, the shortest first. One that names another command is not used.
    #[must_use]
    pub const fn shortened_to(mut self, words: &'static [&'static str]) -> Self {
        self.short_forms = words;
        self
    }

    /// The other words for it.
    pub const fn short_forms(&self) -> &'static [&'static str] {
        self.short_forms
    }

    /// The name.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// What it does, as an instruction: "take one step".
    pub const fn about(&self) -> &'static str {
        self.about
    }

    /// The name of its parameter, or nothing.
    pub const fn parameter(&self) -> &'static str {
        self.parameter
    }

    /// The ways in which it can be given.
    pub const fn choices(&self) -> &'static [Choice] {
        self.choices
    }

    /// The move for the choice that `word` names. An order with no parameter takes `""`.
    pub fn with(&'static self, word: &str) -> Option<Move> {
        let choice = self.choices.iter().find(|choice| choice.answers_to(word))?;
        Some(Move::Order(self, *choice))
    }
}

impl PartialEq for Order {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Order {}

impl hash::Hash for Order {
    fn hash<H: hash::Hasher>(&self, hasher: &mut H) {
        self.name.hash(hasher);
    }
}

impl fmt::Debug for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// When an [`Order`] is allowed, and what it does. It only ever sees the order's own choices.
pub trait OrderRule: Sync {
    /// Says why the order cannot be carried out now, if it cannot.
    fn check(&self, game: &dyn GameStatus, choice: Choice) -> Result<(), Obstacle>;

    /// Carries out an order that has passed [`check`](Self::check). The cycle runs afterwards.
    fn perform(&self, world: &mut dyn GameWorld, choice: Choice);
}

/// The parameter of an [`Order`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Choice {
    /// The order has no parameter.
    Nothing,
    /// A side of the controlled object's tile.
    Toward(Direction),
    /// A kind of object.
    Of(&'static Kind),
    /// A word in lower case.
    Word(&'static str),
}

impl Choice {
    /// One choice for each direction.
    pub const DIRECTIONS: &[Self] = &[
        Self::Toward(Direction::Up),
        Self::Toward(Direction::Down),
        Self::Toward(Direction::Left),
        Self::Toward(Direction::Right),
    ];

    /// The word for it.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Nothing => "",
            Self::Toward(direction) => direction.name(),
            Self::Of(kind) => kind.word(),
            Self::Word(word) => word,
        }
    }

    /// The direction, if it is one.
    pub const fn direction(self) -> Option<Direction> {
        if let Self::Toward(direction) = self { Some(direction) } else { None }
    }

    fn answers_to(self, word: &str) -> bool {
        self.word().eq_ignore_ascii_case(word)
            || match self {
                Self::Toward(direction) => direction.name()[..1].eq_ignore_ascii_case(word),
                Self::Of(kind) => kind.answers_to(word),
                Self::Nothing | Self::Word(_) => false,
            }
    }
}

/// Why an [`Order`] cannot be carried out. It is cheap, since listing legal moves makes many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Obstacle {
    subject: Option<&'static Kind>,
    reason: &'static str,
}

impl Obstacle {
    /// A reason that stands alone: "the lawn ends there".
    pub const fn new(reason: &'static str) -> Self {
        Self { subject: None, reason }
    }

    /// A reason that follows "the" and the name of `kind`: "is in the way".
    pub const fn because(kind: &'static Kind, reason: &'static str) -> Self {
        Self { subject: Some(kind), reason }
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.subject {
            Some(kind) => write!(f, "the {kind} {}", self.reason),
            None => f.write_str(self.reason),
        }
    }
}

impl std::error::Error for Obstacle {}

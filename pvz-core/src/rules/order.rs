use std::{borrow::Cow, fmt, hash};

use crate::{Choice, GameStatus, GameWorld, Kind, Move};

/// A move that a rule set adds for the player. Like any move, it takes a cycle unless a
/// [`Rule`](crate::Rule) says otherwise. Declare it as a `static`.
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

    /// Gives it a parameter, which takes one of `choices`, or of those that its
    /// [rule offers](OrderRule::offers) if there are none. A `parameter` such as "col row" is shown as two.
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

    /// The ways in which it can be given, unless they depend on the game.
    pub const fn choices(&self) -> &'static [Choice] {
        self.choices
    }

    /// The ways in which it can be given in `game`, whether or not they would succeed.
    pub fn choices_in(&self, game: &dyn GameStatus) -> Cow<'static, [Choice]> {
        self.rule.offers(game).map_or(Cow::Borrowed(self.choices), Cow::Owned)
    }

    /// The move for the one of its [`choices`](Self::choices) that `word` names. An order with no
    /// parameter takes `""`.
    pub fn with(&'static self, word: &str) -> Option<Move> {
        Some(Move::Order(self, Choice::named(word, self.choices)?))
    }

    /// As [`with`](Self::with), among its choices in `game`.
    pub fn with_in(&'static self, game: &dyn GameStatus, text: &str) -> Option<Move> {
        Some(Move::Order(self, Choice::named(text, &self.choices_in(game))?))
    }
}

impl PartialEq for Order {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || self.name == other.name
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

    /// The order's choices as the game stands, if they depend on it.
    fn offers(&self, game: &dyn GameStatus) -> Option<Vec<Choice>> {
        _ = game;
        None
    }

    /// The tiles on which [`check`](Self::check) would allow it, as for
    /// [`Game::planting_tiles`](crate::Game::planting_tiles), if that is quicker than asking each.
    fn tiles(&self, game: &dyn GameStatus) -> Option<u32> {
        _ = game;
        None
    }
}

/// Why an [`Order`] cannot be carried out, or a rule vetoes a move. It is cheap, since listing legal moves makes many.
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

//! A number for every move that a rule set could ever allow.

use pvz_commands::{command_line, parse_move};
use pvz_core::{Choice, Game, GameStatus, Kind, Move, Order, Position, Rules};

use crate::error::Error;

/// The action that is always allowed.
pub const PASS: usize = 0;

const LAWN_TILES: usize = (Position::LAWN_COLS * Position::ROWS) as usize;

/// The pass, then a block of tiles for each plant, one for catching, and the orders.
#[derive(Debug)]
pub struct Actions {
    moves: Vec<Move>,
    plants: Vec<&'static Kind>,
    has_catches: bool,
    first_order: usize,
    /// Each order with the number of its actions.
    orders: Vec<(&'static Order, usize)>,
}

impl Actions {
    pub fn new(opening: &Game, plants: &[&'static Kind], has_catches: bool) -> Self {
        let mut moves = vec![Move::Wait];
        for kind in plants {
            moves.extend(Position::lawn().map(|at| Move::Plant(kind, at)));
        }
        if has_catches {
            moves.extend(Position::lawn().map(Move::Catch));
        }
        let (first_order, mut orders) = (moves.len(), Vec::new());
        for order in opening.rules().orders() {
            let choices = every_choice(order, opening, plants);
            orders.push((*order, choices.len()));
            moves.extend(choices.into_iter().map(|choice| Move::Order(order, choice)));
        }
        Self { moves, plants: plants.to_vec(), has_catches, first_order, orders }
    }

    pub fn count(&self) -> usize {
        self.moves.len()
    }

    /// A number that came from outside, if it is an action.
    pub fn checked(&self, action: i64) -> Result<usize, Error> {
        let known = usize::try_from(action).ok().filter(|action| *action < self.count());
        known.ok_or(Error::NoSuchAction { action, last: self.count() - 1 })
    }

    /// The move that an action makes in `game`. Where a question bars waiting, the pass gives its
    /// last answer, which declines.
    #[inline]
    pub fn move_in(&self, game: &Game, action: usize) -> Move {
        if action == PASS && game.check(Move::Wait).is_err() {
            let answers = game.outlook().decision.map(|decision| decision.moves);
            return answers.and_then(|mut answers| answers.pop()).unwrap_or(Move::Wait);
        }
        self.moves[action]
    }

    pub fn of_move(&self, chosen: Move) -> Option<usize> {
        self.moves.iter().position(|known| *known == chosen)
    }

    pub fn command(&self, action: usize) -> String {
        command_line(self.moves[action])
    }

    /// The action of a command line, in which a plant or a direction may be shortened.
    pub fn of_command(&self, rules: &Rules, line: &str) -> Result<usize, Error> {
        let spelled_out = || {
            let line = line.split_whitespace().collect::<Vec<_>>().join(" ");
            (0..self.count()).find(|action| self.command(*action).eq_ignore_ascii_case(&line))
        };
        let parsed = parse_move(rules, line).and_then(|chosen| self.of_move(chosen));
        parsed.or_else(spelled_out).ok_or_else(|| Error::NoSuchCommand(line.to_owned()))
    }

    /// Appends 1 for each action that is allowed, and 0 for each other.
    #[inline]
    pub fn append_mask(&self, game: &Game, mask: &mut Vec<i8>) {
        mask.push(1);
        for kind in &self.plants {
            append_tiles(game.planting_tiles(kind), mask);
        }
        if self.has_catches {
            append_tiles(game.catching_tiles(), mask);
        }
        let mut rest = &self.moves[self.first_order..];
        for (order, count) in &self.orders {
            let (own, later) = rest.split_at(*count);
            // The check would work the offer out again for each of them.
            let offer = order.choices().is_empty().then(|| order.choices_in(game));
            let is_offered = |chosen: Move| match (&offer, chosen) {
                (Some(offer), Move::Order(_, choice)) => offer.contains(&choice),
                _ => true,
            };
            mask.extend(own.iter().map(|it| i8::from(is_offered(*it) && game.check(*it).is_ok())));
            rest = later;
        }
    }
}

/// Choices that depend on the game can be any plant, any swap of two, or a word that it opens with.
fn every_choice(order: &Order, opening: &Game, plants: &[&'static Kind]) -> Vec<Choice> {
    if !order.choices().is_empty() {
        return order.choices().to_vec();
    }
    let mut choices = order.choices_in(opening).into_owned();
    choices.retain(|choice| matches!(choice, Choice::Word(_)));
    choices.extend(plants.iter().map(|kind| Choice::Of(kind)));
    for new in plants {
        choices.extend(plants.iter().filter(|old| *old != new).map(|old| Choice::Swap(new, old)));
    }
    choices
}

#[inline]
fn append_tiles(tiles: u32, mask: &mut Vec<i8>) {
    let flags: [i8; LAWN_TILES] = std::array::from_fn(|nth| (tiles >> nth & 1) as i8);
    mask.extend_from_slice(&flags);
}

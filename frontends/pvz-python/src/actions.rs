//! A number for every move that a rule set could ever allow.

use pvz_commands::{command_line, parse_move};
use pvz_core::{Choice, Game, GameStatus, Kind, Move, Order, Position, Rules};

use crate::error::Error;

/// The action that is always allowed.
pub const PASS: usize = 0;

/// The eight bits of each byte, as flags.
static FLAGS: [[i8; 8]; 256] = {
    let (mut flags, mut nth) = ([[0; 8]; 256], 0);
    while nth < 256 * 8 {
        flags[nth / 8][nth % 8] = ((nth / 8) >> (nth % 8) & 1) as i8;
        nth += 1;
    }
    flags
};

/// The pass, then a block of tiles for each plant, one for catching, and the orders.
#[derive(Debug)]
pub struct Actions {
    moves: Vec<Move>,
    plants: Vec<&'static Kind>,
    has_questions: bool,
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
        let has_questions = orders.iter().any(|(order, _)| order.choices().is_empty());
        Self { moves, plants: plants.to_vec(), has_questions, first_order, orders }
    }

    pub fn count(&self) -> usize {
        self.moves.len()
    }

    /// A number that came from outside, if it is an action.
    #[inline]
    pub fn find(&self, action: i64) -> Option<usize> {
        usize::try_from(action).ok().filter(|action| *action < self.count())
    }

    pub fn checked(&self, action: i64) -> Result<usize, Error> {
        self.find(action).ok_or(Error::NoSuchAction { action, last: self.count() - 1 })
    }

    /// The move that an action makes in `game`. Where a question bars waiting, the pass gives its
    /// last answer, which declines.
    #[inline(always)]
    pub fn move_in(&self, game: &Game, action: usize) -> Move {
        let may_be_barred = action == PASS && self.has_questions;
        if may_be_barred { pass_in(game) } else { self.moves[action] }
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

    /// Writes 1 for each action that is allowed, and 0 for each other.
    #[inline]
    pub fn write_mask(&self, game: &Game, mask: &mut [i8]) {
        mask[PASS] = 1;
        let (blocks, _) = mask[PASS + 1..self.first_order].as_chunks_mut();
        for (kind, block) in self.plants.iter().zip(&mut *blocks) {
            write_tiles(game.planting_tiles(kind), block);
        }
        if let Some(catches) = blocks.get_mut(self.plants.len()) {
            write_tiles(game.catching_tiles(), catches);
        }
        if !self.orders.is_empty() {
            self.write_orders(game, &mut mask[self.first_order..]);
        }
    }

    fn write_orders(&self, game: &Game, mask: &mut [i8]) {
        let mut flags = mask.iter_mut();
        let mut rest = &self.moves[self.first_order..];
        for (order, count) in &self.orders {
            let (own, later) = rest.split_at(*count);
            // The check would work the offer out again for each of them.
            let offer = order.choices().is_empty().then(|| order.choices_in(game));
            let is_offered = |chosen: Move| match (&offer, chosen) {
                (Some(offer), Move::Order(_, choice)) => offer.contains(&choice),
                _ => true,
            };
            for (chosen, flag) in own.iter().zip(&mut flags) {
                *flag = (is_offered(*chosen) && game.check(*chosen).is_ok()).into();
            }
            rest = later;
        }
    }
}

fn pass_in(game: &Game) -> Move {
    let answers = game.outlook().decision.map(|decision| decision.moves);
    answers.and_then(|mut answers| answers.pop()).unwrap_or(Move::Wait)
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

#[inline(always)]
fn write_tiles(tiles: u32, block: &mut [i8; u32::BITS as usize]) {
    for (flags, row) in block.as_chunks_mut().0.iter_mut().zip(tiles.to_le_bytes()) {
        *flags = FLAGS[usize::from(row)];
    }
}

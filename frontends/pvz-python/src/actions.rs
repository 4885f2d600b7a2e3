//! A number for every move that a rule set could ever allow.

use std::ops::Range;

use pvz_commands::command_line;
use pvz_core::{Choice, Game, GameStatus, Kind, Move, Order, Packet, Position, set_bits};

use crate::{
    error::Error,
    legal::{BLOCK, Legal},
    placing::Placing,
    seen::Seen,
    vocabulary::v1::{STOCK, Stock},
};

/// The action that is always allowed.
pub const PASS: usize = 0;

/// No environment has more.
pub const MOST_ACTIONS: usize = 1024;

/// The pass, then a block of tiles for each plant, one for catching, and the orders.
#[derive(Debug)]
pub struct Actions {
    moves: Vec<Move>,
    plants: Vec<&'static Kind>,
    cheapest: Option<&'static Kind>,
    first_order: usize,
    /// Each order whose choices are fixed, with its actions.
    orders: Vec<(&'static Order, Range<usize>)>,
    /// Likewise each whose choices depend on the game. They answer questions.
    answers: Vec<(&'static Order, Range<usize>)>,
}

impl Actions {
    /// Choices that depend on the game can be any plant, any swap of two, or a word that it opens with.
    pub fn own(opening: &Game, plants: &[&'static Kind], has_catches: bool) -> Self {
        Self::new(plants, has_catches, opening.rules().orders(), |order| {
            let mut choices = order.choices_in(opening).into_owned();
            choices.retain(|choice| matches!(choice, Choice::Word(_)));
            choices.into_iter().chain(picks(plants)).collect()
        })
    }

    pub fn shared() -> Self {
        Self::new(STOCK.plants(), false, STOCK.rules.orders(), |order| {
            let plants = if Stock::is_about_plants(order.name()) { STOCK.plants() } else { &[] };
            STOCK.answers(order.name()).into_iter().chain(picks(plants)).collect()
        })
    }

    fn new(
        plants: &[&'static Kind],
        has_catches: bool,
        all_orders: &[&'static Order],
        answers_of: impl Fn(&Order) -> Vec<Choice>,
    ) -> Self {
        let mut moves = vec![Move::Wait];
        for kind in plants {
            moves.extend(Position::lawn().map(|at| Move::Plant(kind, at)));
        }
        if has_catches {
            moves.extend(Position::lawn().map(Move::Catch));
        }
        let (first_order, mut orders, mut answers) = (moves.len(), Vec::new(), Vec::new());
        for &order in all_orders {
            let (list, choices) = match order.choices() {
                [] => (&mut answers, answers_of(order)),
                fixed => (&mut orders, fixed.to_vec()),
            };
            list.push((order, moves.len()..moves.len() + choices.len()));
            moves.extend(choices.into_iter().map(|choice| Move::Order(order, choice)));
        }
        assert!(moves.len() <= MOST_ACTIONS, "the built-in games have few moves");
        let cheapest = plants.iter().copied().min_by_key(|kind| kind.cost());
        Self { moves, plants: plants.to_vec(), cheapest, first_order, orders, answers }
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

    /// The move that an action stands for, with the plant that `placing` has in its place.
    #[inline(always)]
    pub fn move_of(&self, placing: Option<&Placing>, action: usize) -> Move {
        match (placing, self.moves[action]) {
            (Some(placing), Move::Plant(usual, at)) => {
                Move::Plant(placing.plant_in((action - 1) / BLOCK, usual), at)
            }
            (_, chosen) => chosen,
        }
    }

    /// The move that an action makes in `game`. Where a question bars waiting, the pass gives its
    /// last answer, which declines if any does.
    #[inline(always)]
    pub fn move_in(&self, game: &Game, placing: Option<&Placing>, action: usize) -> Move {
        let is_barred =
            action == PASS && !self.answers.is_empty() && game.check(Move::Wait).is_err();
        if is_barred { last_answer(game) } else { self.move_of(placing, action) }
    }

    pub fn of_move(&self, placing: Option<&Placing>, chosen: Move) -> Option<usize> {
        (0..self.count()).find(|action| self.move_of(placing, *action) == chosen)
    }

    pub fn command(&self, placing: Option<&Placing>, action: usize) -> String {
        command_line(self.move_of(placing, action))
    }

    /// Writes 1 for each action that is allowed, over zeros.
    #[inline(always)]
    pub fn write_mask(&self, seen: Seen<'_>, mask: &mut [i8]) {
        mask[PASS] = 1;
        self.find_legal(seen, mask);
    }

    /// The same, for a caller that knows the place of each packet already.
    #[inline(always)]
    pub fn write_placed_mask(&self, seen: Seen<'_>, places: &[Option<u8>], mask: &mut [i8]) {
        mask[PASS] = 1;
        self.find_placed(seen, |nth, _| places[nth].map(usize::from), mask);
    }

    /// Gives every legal action but the pass.
    #[inline(always)]
    pub fn find_legal(&self, seen: Seen<'_>, legal: &mut (impl Legal + ?Sized)) {
        self.find_placed(seen, |_, kind| seen.1?.plant(kind), legal);
    }

    #[inline(always)]
    fn find_placed(
        &self,
        (game, placing, outlook): Seen<'_>,
        place_of: impl Fn(usize, &Kind) -> Option<usize>,
        legal: &mut (impl Legal + ?Sized),
    ) {
        let block = |nth: usize| PASS + 1 + nth * BLOCK;
        if let Some(outlook) = placing.and(outlook) {
            // In a battle every packet that can be used goes on the same tiles, so one is asked for all.
            let (packets, coins) = (&outlook.packets, game.coins());
            let is_usable = |packet: &Packet| u32::from(packet.is_usable(coins));
            let usable = packets.iter().rev().fold(0, |bits, it| bits << 1 | is_usable(it));
            let mut open = None;
            for nth in set_bits(usable) {
                let kind = packets[nth].kind;
                let tiles = *open.get_or_insert_with(|| game.planting_tiles(kind));
                if let Some(place) = place_of(nth, kind) {
                    legal.allow_tiles(block(place), tiles);
                }
            }
        } else if outlook.is_some() {
            for (nth, kind) in self.plants.iter().enumerate() {
                legal.allow_tiles(block(nth), game.planting_tiles(kind));
            }
        } else if let Some(cheapest) = self.cheapest {
            // With no packets to recharge, only its price keeps a plant from where another can go.
            let (open, coins) = (game.planting_tiles(cheapest), game.coins());
            for (nth, kind) in self.plants.iter().enumerate().filter(|_| open != 0) {
                legal.allow_tiles(block(nth), open * u32::from(kind.cost() <= coins));
            }
        }
        if block(self.plants.len()) < self.first_order {
            legal.allow_tiles(block(self.plants.len()), game.catching_tiles());
        }
        for (order, actions) in &self.orders {
            if actions.len() == BLOCK && order.choices()[0].tile().is_some() {
                legal.allow_tiles(actions.start, game.order_tiles(order));
            } else {
                self.find_by_checking(game, actions.clone(), legal);
            }
        }
        if let Some(decision) = outlook.and_then(|outlook| outlook.decision.as_ref()) {
            self.find_answers(&decision.moves, legal);
        }
    }

    #[inline(never)]
    fn find_by_checking(
        &self,
        game: &Game,
        among: Range<usize>,
        legal: &mut (impl Legal + ?Sized),
    ) {
        among.filter(|it| game.check(self.moves[*it]).is_ok()).for_each(|it| legal.allow(it));
    }

    #[inline(never)]
    fn find_answers(&self, offered: &[Move], legal: &mut (impl Legal + ?Sized)) {
        for (order, actions) in &self.answers {
            let own = offered.iter().filter(|it| matches!(it, Move::Order(of, _) if of == order));
            let found = own.filter_map(|own| actions.clone().find(|it| self.moves[*it] == *own));
            found.for_each(|action| legal.allow(action));
        }
    }
}

fn last_answer(game: &Game) -> Move {
    let answers = game.outlook().decision.map(|decision| decision.moves);
    answers.and_then(|mut answers| answers.pop()).unwrap_or(Move::Wait)
}

/// Each plant, and then each swap of two.
fn picks(plants: &[&'static Kind]) -> impl Iterator<Item = Choice> {
    let swaps = plants.iter().flat_map(move |new| {
        plants.iter().filter(move |old| *old != new).map(|old| Choice::Swap(new, old))
    });
    plants.iter().map(|kind| Choice::Of(kind)).chain(swaps)
}

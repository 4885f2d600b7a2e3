//! The start of a puzzle: its answer, and a hand and a purse to go with it.

use pvz_adventure::Puzzle;
use pvz_core::{GameStatus, Kind};

use super::{
    dice::Dice,
    draft::Draft,
    lines::{Line, Planting, start},
    stock::{self, Field, PLANTS},
};

const PACKETS: usize = 3;
const COIN: u32 = 10;
/// About the tiles that are free.
const TILES: f64 = 28.0;
/// A hand with more lines than this is seldom proved within the budget.
const MOST_LINES: f64 = 0.8e6;

/// A lawn with a few plants and one zombie, and a line of so many `purchases` that is to win it.
pub fn draw(purchases: usize, has_perk: bool, field: &Field, dice: &mut Dice) -> Option<Draft> {
    let bought: Vec<&Kind> = (0..purchases).map(|_| stock::plant_for_answer(dice)).collect();
    let mut puzzle = Puzzle::default();
    (puzzle.turns, puzzle.is_hold) = (field.turns, dice.percent(25));
    puzzle.perk = has_perk.then(|| stock::perk_for(&bought, dice)).flatten();
    puzzle.packets.clone_from(&PLANTS);
    puzzle.pieces = vec![field.zombie(dice)];
    let on_sale = start(&puzzle)?.rules().plants().kinds().to_vec();
    let priced = |kind: &Kind| on_sale.iter().copied().find(|it| *it == kind).unwrap_or(on_sale[0]);
    puzzle.coins = bought.iter().map(|kind| priced(kind).cost()).sum();
    let mut hand = bought.clone();
    hand.extend((0..PLANTS.len()).map(|_| dice.one_of(&PLANTS)));
    puzzle.packets.clear();
    for kind in hand.into_iter().filter(|kind| priced(kind).cost() <= puzzle.coins) {
        if puzzle.packets.len() < PACKETS && !puzzle.packets.contains(&kind) {
            puzzle.packets.push(kind);
        }
    }
    // Their order must not give the answer away.
    puzzle.packets.sort_by_key(|kind| (priced(kind).cost(), kind.word()));
    let hand: Vec<&Kind> = puzzle.packets.iter().map(|kind| priced(kind)).collect();
    // A purse that the answer always emptied would give it away.
    puzzle.coins += COIN * dice.within(0..=(hand.first()?.cost() - 1) / COIN);
    if hand.len() < PACKETS || lines(&hand, puzzle.coins, field.turns) > MOST_LINES {
        return None;
    }
    let planting = |kind: &'static Kind| Planting {
        turn: dice.within(1..=field.turns),
        kind,
        at: field.tile(0, 7, dice),
    };
    let line: Line = bought.into_iter().map(planting).collect();
    puzzle.answer = line.iter().map(|it| (it.kind, it.at.row)).collect();
    puzzle.pieces.extend((0..dice.within(0..=3)).map(|_| field.plant(dice)));
    Some(Draft { puzzle, line, rivals: Vec::new() })
}

/// About how many lines a purse allows, if none is lost early.
fn lines(hand: &[&Kind], coins: u32, turns: u32) -> f64 {
    let [kind, others @ ..] = hand else { return 1.0 };
    let (mut all, mut placings) = (0.0, 1.0);
    for bought in 0..=coins / kind.cost() {
        all += placings * lines(others, coins - bought * kind.cost(), turns);
        let free_turns = turns.saturating_sub(bought * u32::from(kind.recharge()));
        placings *= TILES * f64::from(free_turns) / f64::from(bought + 1);
    }
    all
}

//! The miner beside the obvious way to mine: random boards, each searched whole.

use std::{io::Write, time::Instant};

use anyhow::Result;
use pvz_adventure::Puzzle;
use pvz_bot::Greedy;

use super::{
    dice::Dice,
    lines::start,
    miner, plain,
    stock::{Field, PLANTS},
    trials,
};

/// A board that takes more is too large.
const MOST_POSITIONS: u64 = 300_000;
const PURSES: std::ops::RangeInclusive<u32> = 0..=300;

type Mine = fn(u64) -> Option<Puzzle>;

/// Each runs on one thread, from seed 0, until it has found so many `puzzles`.
pub fn run(puzzles: usize, out: &mut impl Write) -> Result<()> {
    let miners: [(&str, Mine); 3] = [
        ("the miner, with every trial", miner::mine),
        ("the miner, on one way that greedy misses", miner::mine_untidily),
        ("random boards, on one way that greedy misses", mine_plainly),
    ];
    for (name, mine) in miners {
        let began = Instant::now();
        let seeds =
            (0..).filter(|seed| mine(*seed).is_some()).take(puzzles).last().map_or(0, |it| it + 1);
        let each = began.elapsed().as_secs_f64() / puzzles as f64;
        writeln!(out, "{name}: {each:.2} s a puzzle, over {seeds} seeds")?;
    }
    Ok(())
}

/// 5 to 10 pieces, of which 3 to 5 are zombies, in two or three rows, and three packets.
pub fn random_board(dice: &mut Dice) -> Puzzle {
    let (field, mut board) = (Field::draw(false, dice), Puzzle::default());
    board.turns = field.turns;
    while board.packets.len() < 3 {
        board.packets.extend(Some(dice.one_of(&PLANTS)).filter(|it| !board.packets.contains(it)));
    }
    let (pieces, zombies) = (dice.within(5..=10) as usize, dice.within(3..=5) as usize);
    board.pieces.push(field.zombie(dice));
    while board.pieces.len() < pieces {
        let is_zombie = board.pieces.len() < zombies;
        board.pieces.push(if is_zombie { field.zombie(dice) } else { field.plant(dice) });
        if board.rules().is_none() {
            board.pieces.pop();
        }
    }
    board
}

/// A random board with the purse of its cheapest win, if that has one way, of two purchases or
/// more, and `greedy` loses it.
fn mine_plainly(seed: u64) -> Option<Puzzle> {
    let (mut board, mut budget) = (random_board(&mut Dice::new(seed)), MOST_POSITIONS);
    let costs: Vec<u32> = board.packets.iter().map(|it| it.cost()).collect();
    let mut sums = vec![0];
    for purse in PURSES {
        // A purse that buys nothing new is not searched again.
        if purse > 0 && !costs.iter().any(|cost| sums.iter().any(|sum| sum + cost == purse)) {
            continue;
        }
        sums.push(purse);
        board.coins = purse;
        let game = start(&board)?;
        let ways = plain::ways(&game, &mut budget)?;
        if let Some(way) = ways.first() {
            let is_puzzle = ways.len() == 1 && way.len() > 1;
            return (is_puzzle && trials::win_by(&Greedy, &game).is_none()).then_some(board);
        }
    }
    None
}

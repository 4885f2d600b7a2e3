//! Lines of play, tried on a puzzle that keeps changing.

use pvz_adventure::Puzzle;
use pvz_bot::Purchase;
use pvz_core::{Game, GameStatus, Kind, Level, Move, Outcome, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Planting {
    /// The turn, from 1.
    pub turn: u32,
    pub kind: &'static Kind,
    pub at: Position,
}

pub type Line = Vec<Planting>;

pub fn start(puzzle: &Puzzle) -> Option<Game> {
    Some(Game::new(&puzzle.rules()?, Level::default(), 0))
}

pub fn answer(puzzle: &Puzzle) -> Vec<Purchase> {
    puzzle.answer.iter().map(|&(kind, row)| Purchase { kind, row }).collect()
}

pub fn line_of(moves: &[Move]) -> Line {
    let turns = moves.split(|chosen| *chosen == Move::Wait).zip(1..);
    let planting = |chosen: &Move, turn: u32| match *chosen {
        Move::Plant(kind, at) => Some(Planting { turn, kind, at }),
        _ => None,
    };
    turns.flat_map(|(moves, turn)| moves.iter().filter_map(move |it| planting(it, turn))).collect()
}

/// The turn in which a line wins, if it does. A planting that is refused is left out.
pub fn winning_turn<'a>(
    start: &Game,
    line: impl Iterator<Item = &'a Planting> + Clone,
) -> Option<u32> {
    let (mut game, mut turn) = (start.clone(), 0);
    while game.outcome().is_none() {
        turn += 1;
        for Planting { kind, at, .. } in line.clone().filter(|it| it.turn == turn) {
            // A perk may have changed its figures.
            let on_sale = start.rules().plants().kinds().iter().find(|it| *it == kind)?;
            _ = game.play(Move::Plant(on_sale, *at), &mut ());
        }
        game.play(Move::Wait, &mut ()).ok()?;
    }
    (game.outcome() == Some(Outcome::PlayerWins)).then_some(turn)
}

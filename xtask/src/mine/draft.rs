//! A puzzle in the making: a lawn, a line that wins it, and the rival lines that must not.

use std::ops::RangeInclusive;

use pvz_adventure::Puzzle;
use pvz_core::Game;

use super::{
    dice::Dice,
    lines::{Line, Planting, start, winning_turn},
    stock::Field,
};

pub const PIECES: RangeInclusive<usize> = 4..=10;
/// The changes that may go into beating the rivals.
const CHANGES: u32 = 600;
/// The changes that are tried once they are beaten, to beat some that are not yet known.
const HARDENING: u32 = 60;

pub struct Draft {
    pub puzzle: Puzzle,
    pub line: Line,
    pub rivals: Vec<Line>,
}

impl Draft {
    /// Keeps each small change after which the line still wins, and no more rivals do. It says
    /// whether it has left none that does.
    pub fn beat_rivals(&mut self, field: &Field, dice: &mut Dice) -> bool {
        let (mut faults, mut hardened) = (self.faults(&self.puzzle, &self.line, usize::MAX), 0);
        for _ in 0..CHANGES {
            hardened += u32::from(faults == Some(0));
            if hardened > HARDENING {
                break;
            }
            let (puzzle, line) = self.changed(field, dice);
            if let Some(left) = self.faults(&puzzle, &line, faults.unwrap_or(usize::MAX)) {
                (self.puzzle, self.line, faults) = (puzzle, line, Some(left));
            }
        }
        faults == Some(0)
    }

    /// How many rivals win, if the line does and that is at most `most`. Each part of the line is a
    /// rival, and winning too soon counts as one.
    fn faults(&self, puzzle: &Puzzle, line: &Line, most: usize) -> Option<usize> {
        let game = start(puzzle)?;
        let is_early = winning_turn(&game, line.iter())? < puzzle.turns;
        let rivals = self.rivals.iter().rev().map(|rival| winning_turn(&game, rival.iter()));
        let wins = parts(&game, line).chain(rivals).flatten().take(most.saturating_add(1)).count();
        Some(wins + usize::from(is_early)).filter(|faults| *faults <= most)
    }

    fn changed(&self, field: &Field, dice: &mut Dice) -> (Puzzle, Line) {
        let (mut puzzle, mut line) = (self.puzzle.clone(), self.line.clone());
        let pieces = &mut puzzle.pieces;
        for _ in 0..dice.one_of(&[1, 1, 2]) {
            let (piece, planting) = (dice.index(pieces.len()), dice.index(line.len()));
            match dice.within(1..=10) {
                1..=3 if pieces.len() < *PIECES.end() => pieces.push(field.piece(dice)),
                4 if pieces.len() > 1 => _ = pieces.remove(piece),
                5..=6 => pieces[piece] = field.nudged(pieces[piece], dice),
                7 => line[planting].at.col = dice.within(0..=7) as i8,
                8 => line[planting].turn = dice.within(1..=field.turns),
                _ => pieces[piece] = field.piece(dice),
            }
        }
        (puzzle, line)
    }

    /// Whether the line wins another puzzle too, and no other way is known to.
    pub fn holds_in(&self, puzzle: &Puzzle) -> bool {
        start(puzzle).is_some_and(|game| {
            winning_turn(&game, self.line.iter()).is_some() && !self.has_other_way(&game)
        })
    }

    /// Whether a part of the line wins, or a rival that does not buy all that the line does.
    pub fn has_other_way(&self, game: &Game) -> bool {
        let times = |line: &Line, one: &Planting| {
            line.iter().filter(|it| (it.kind, it.at.row) == (one.kind, one.at.row)).count()
        };
        let is_other =
            |rival: &&Line| self.line.iter().any(|it| times(rival, it) < times(&self.line, it));
        let rivals = self.rivals.iter().filter(is_other).map(|it| winning_turn(game, it.iter()));
        parts(game, &self.line).chain(rivals).any(|won| won.is_some())
    }
}

/// What comes of the line less each of its plantings.
fn parts(game: &Game, line: &Line) -> impl Iterator<Item = Option<u32>> {
    (0..line.len()).map(|index| winning_turn(game, line[..index].iter().chain(&line[index + 1..])))
}

//! Choosing the ladder and the daily puzzles from all that were mined.

use anyhow::{Context, Result};
use pvz_adventure::{Piece, Puzzle};
use pvz_core::Kind;

const A_GRADE: usize = 20;
/// From this grade on, every other puzzle has ground or a perk. Below it none has.
const FIRST_UPPER_GRADE: u8 = 4;
const WEEKS: usize = 52;
const DAYS: usize = 7;

/// Takes the ladder out of `pool`, the easiest first. Within a grade, the small ones come first.
pub fn ladder(pool: &mut Vec<Puzzle>) -> Result<Vec<Puzzle>> {
    let mut chosen = Vec::new();
    for (place, grade) in
        (0..A_GRADE).flat_map(|it| (1..=Puzzle::MAX_GRADE).map(move |grade| (it, grade)))
    {
        let fits =
            |it: &Puzzle| it.grade() == grade && (grade >= FIRST_UPPER_GRADE || is_plain(it));
        let wants_more = grade >= FIRST_UPPER_GRADE && place % 2 == 0;
        let next = take(pool, &chosen, |it| fits(it) && is_plain(it) != wants_more)
            .or_else(|| take(pool, &chosen, fits));
        chosen.push(next.with_context(|| format!("too few puzzles are of grade {grade}"))?);
    }
    chosen.sort_by_key(|it| (it.grade(), it.answer.len(), it.pieces.len(), it.odds));
    Ok(chosen)
}

/// Takes a year of puzzles out of `pool`. Each week has one of each seventh of them, by their odds.
pub fn daily(pool: &mut Vec<Puzzle>) -> Result<Vec<Puzzle>> {
    let mut chosen = Vec::new();
    while chosen.len() < WEEKS * DAYS {
        let next = take(pool, &chosen, |_| true).context("too few puzzles are left for a year")?;
        chosen.push(next);
    }
    chosen.sort_by_key(|it| it.odds);
    // Each day starts elsewhere in its seventh, and strides, so that no week is harder than another.
    let place =
        |index: usize| index % DAYS * WEEKS + (index / DAYS * 21 + index % DAYS * 15) % WEEKS;
    Ok((0..WEEKS * DAYS).map(|index| chosen[place(index)].clone()).collect())
}

fn is_plain(puzzle: &Puzzle) -> bool {
    puzzle.perk.is_none() && !puzzle.pieces.iter().any(|it| matches!(it, Piece::Ground(..)))
}

/// The one that `fits` whose answer has the plants that have been used least.
fn take(
    pool: &mut Vec<Puzzle>,
    chosen: &[Puzzle],
    fits: impl Fn(&Puzzle) -> bool,
) -> Option<Puzzle> {
    let has = |puzzle: &Puzzle, kind: &Kind| puzzle.answer.iter().any(|(own, _)| *own == kind);
    let uses = |kind: &Kind| chosen.iter().filter(|it| has(it, kind)).count();
    let wear = |index: &usize| {
        let uses: Vec<usize> = pool[*index].answer.iter().map(|(kind, _)| uses(kind)).collect();
        (uses.iter().copied().max(), uses.iter().copied().min())
    };
    let best = (0..pool.len()).filter(|index| fits(&pool[*index])).min_by_key(wear)?;
    Some(pool.remove(best))
}

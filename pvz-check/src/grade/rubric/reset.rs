use pvz_core::Level;

use crate::{
    grade::{
        Criterion, Probe, Shown,
        probe::LONE_SEED,
        shown::{counter, number_of},
    },
    model::Edition,
    transcript::{Board, Side, Sight},
};

const CLEAR: Probe = Probe::quiet("a s 0 0; wait 4; r");
const REPLAY: Probe = Probe::lone("wait 8; reset; wait 8");
const OTHER_LEVEL: Probe = Probe::quiet("r insane 7; r");
/// It starts with the seed that it later resets to, so that the program is compared with itself.
const OTHER_SEED: Probe =
    Probe::new(Level::Easy, LONE_SEED, "wait 8; r hard 1; r easy 2153364; wait 8");

pub fn criteria(edition: &Edition) -> Vec<Criterion> {
    let mut all = vec![
        CLEAR.same("reset clears the board.", |it| is_restored(it, number_of(Side::Plant))),
        CLEAR.same("reset starts the cycles again.", |it| is_restored(it, counter(Board::CYCLES))),
        CLEAR.same("reset restores the suncoins and the other counts.", |it| {
            is_restored(it, |sight| sight.board.counters[Board::COINS..].to_vec())
        }),
        REPLAY.same("After a reset, the same commands give the same game.", |it| replays(it, 9)),
    ];
    let remaining = counter(Board::REMAINING);
    let with_arguments = [
        OTHER_LEVEL.same("reset takes a level, and the next reset keeps it.", move |it| {
            [1, 2].map(|turn| it.gain(turn, remaining).map(i32::signum))
        }),
        OTHER_SEED.same("reset takes a seed.", move |it| {
            let has_left = it.at(9, remaining) > it.at(0, remaining);
            has_left && replays(it, 10)
        }),
    ];
    all.extend(with_arguments.into_iter().filter(|_| !edition.is_basic));
    all
}

/// Whether an aspect has changed before the reset of [`CLEAR`], and is then as it was at the start.
fn is_restored<T: PartialEq>(shown: &Shown, aspect: impl Fn(&Sight) -> T) -> bool {
    let [start, before, after] = [0, 5, 6].map(|turn| shown.at(turn, &aspect));
    start != before && start == after
}

/// Whether something appears in the first eight cycles, and does so again in the eight from `turn`.
fn replays(shown: &Shown, turn: usize) -> bool {
    let pieces = |turn: usize| shown.at(turn, |it| it.board.pieces.clone());
    pieces(8) != pieces(0) && (0..=8).all(|cycle| pieces(cycle) == pieces(turn + cycle))
}

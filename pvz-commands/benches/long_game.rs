//! Playing, undoing, saving and loading a very long game, with the memory that each takes.

use divan::{AllocProfiler, Bencher};
use pvz_commands::{Controller, MemoryStorage, RuleSet};
use pvz_core::{GameStatus, Level, Position, zombies::HOSTILE};

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

const MOVES: [usize; 2] = [10_000, 100_000];

fn main() {
    divan::main();
}

/// A game that never ends: peashooters hold the lanes, and a zombie is added whenever none is left.
fn long_game(moves: usize) -> Controller {
    let mut controller = Controller::new(RuleSet::standard(), Level::Easy, 25)
        .with_storage(MemoryStorage::default());
    let mut opening = (0..Position::ROWS).map(|row| format!("cp p 0 {row}"));
    for _ in 0..moves {
        let is_busy = controller.game().objects().any(|it| it.can(&HOSTILE) && it.endurance() > 1);
        let line =
            opening.next().unwrap_or_else(|| if is_busy { "none" } else { "az bz 7 3" }.to_owned());
        controller.run(&line).reply.expect("the game goes on");
    }
    controller
}

#[divan::bench(args = MOVES, sample_count = 5)]
fn play_with_autosave(moves: usize) -> Controller {
    long_game(moves)
}

#[divan::bench(args = MOVES, sample_count = 5)]
fn undo_everything(bencher: Bencher<'_, '_>, moves: usize) {
    bencher
        .with_inputs(|| long_game(moves))
        .bench_local_refs(|it| while it.run("undo").reply.is_ok() {});
}

#[divan::bench(args = MOVES, sample_count = 5)]
fn save(bencher: Bencher<'_, '_>, moves: usize) {
    bencher
        .with_inputs(|| long_game(moves))
        .bench_local_refs(|it| it.run("save game").reply.expect("it saves"));
}

#[divan::bench(args = MOVES, sample_count = 5)]
fn load(bencher: Bencher<'_, '_>, moves: usize) {
    let mut controller = long_game(moves);
    controller.run("save game").reply.expect("it saves");
    bencher.bench_local(|| controller.run("load game").reply.expect("it loads"));
}

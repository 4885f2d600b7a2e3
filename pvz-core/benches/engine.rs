//! A cycle, a clone and the "twelve plants" workload, with their allocations.

#[path = "../examples/twelve_plants/workload.rs"]
mod workload;

use divan::{AllocProfiler, Bencher, black_box, counter::ItemsCount};
use pvz_core::{Game, GameStatus, Level, Rules};

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

fn main() {
    divan::main();
}

/// Endless games of the workload, each stopped in the thick of it.
fn busy_games() -> impl FnMut() -> Game {
    let (rules, mut seeds) = (Rules::course(), 1_i64..);
    let play = move |seed: i64| {
        let mut game = Game::new(&rules, Level::Insane, seed);
        while game.cycle() < 25 && game.outcome().is_none() {
            workload::step(&mut game);
        }
        game.outcome().is_none().then_some(game)
    };
    move || seeds.find_map(&play).expect("some game lasts")
}

#[divan::bench(sample_count = 2000, sample_size = 32)]
fn cycle(bencher: Bencher<'_, '_>) {
    bencher.with_inputs(busy_games()).bench_local_refs(workload::step);
}

/// Dropping the clone is part of the time.
#[divan::bench(sample_count = 2000, sample_size = 32)]
fn clone(bencher: Bencher<'_, '_>) {
    bencher.with_inputs(busy_games()).bench_local_refs(|game| drop(black_box(game.clone())));
}

#[divan::bench(sample_count = 10)]
fn twelve_plants(bencher: Bencher<'_, '_>) {
    bencher.counter(ItemsCount::new(workload::run())).bench(workload::run);
}

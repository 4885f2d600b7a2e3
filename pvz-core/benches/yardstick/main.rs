//! The engine against the same rules hard-wired, on "twelve plants". The two take turns, so that a
//! busy machine slows both alike.

mod closed_world;
#[path = "../../examples/twelve_plants/workload.rs"]
mod workload;

use std::{hint::black_box, time::Instant};

const ROUNDS: usize = 31;

fn main() {
    let cycles = workload::run();
    assert_eq!(closed_world::run(), cycles, "the two do not play the same games");
    let time = |run: fn() -> u32| {
        let start = Instant::now();
        black_box(run());
        start.elapsed().as_secs_f64() * 1e9 / f64::from(cycles)
    };
    let rounds = [(); ROUNDS].map(|()| (time(workload::run), time(closed_world::run)));
    println!("{cycles} cycles, and the medians of {ROUNDS} rounds:");
    println!("the engine     {:5.0} ns a cycle", median(rounds.map(|(engine, _)| engine)));
    println!("the yardstick  {:5.0} ns a cycle", median(rounds.map(|(_, yardstick)| yardstick)));
    println!("their ratio    {:5.2}", median(rounds.map(|(engine, yardstick)| engine / yardstick)));
}

fn median(mut values: [f64; ROUNDS]) -> f64 {
    values.sort_by(f64::total_cmp);
    values[ROUNDS / 2]
}

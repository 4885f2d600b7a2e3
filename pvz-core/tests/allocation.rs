//! The engine's promise about memory. It has an allocator of its own, and so a program of its own.

#[path = "../examples/twelve_plants/workload.rs"]
mod workload;

use pvz_core::{Game, GameStatus, Level, Rules};

#[test]
fn a_cycle_in_steady_state_allocates_nothing() {
    let rules = Rules::course();
    for seed in 1..=200 {
        let mut game = Game::new(&rules, Level::Insane, seed);
        let counted = allocation_counter::measure(|| {
            while game.outcome().is_none() {
                workload::step(&mut game);
            }
        });
        assert_eq!(counted.count_total, 0, "in {} cycles of seed {seed}", game.cycle());
    }
}

#[test]
fn twelve_plants_takes_as_many_cycles_as_it_does_with_the_rules_hard_wired() {
    assert_eq!(workload::run(), 874_725);
}

//! What perks cost: one turn in mid-battle, with none and with six that all have work to do.

use divan::Bencher;
use pvz_core::{Game, Level, Move};

const SIX: [&str; 6] = ["pierce", "thorns", "brittle", "bounty", "regrowth", "glare"];
const LAWN: &str = "
    S P  P  TW WN Gz:900 Bz:900 Z
    S SP P  .  WN Bz:900 .      Z:900
    S R  TW .  .  .      Dz:900 Sz
    S MP SP SW .  Fz:900 Z:900  .";

fn main() {
    divan::main();
}

#[divan::bench(args = [0, 6], sample_count = 2000)]
fn turn(bencher: Bencher<'_, '_>, perks: usize) {
    time(bencher, &SIX[..perks]);
}

#[divan::bench(args = SIX, sample_count = 2000)]
fn turn_with_one(bencher: Bencher<'_, '_>, perk: &str) {
    time(bencher, &[perk]);
}

fn time(bencher: Bencher<'_, '_>, perks: &[&str]) {
    let text = format!(
        "version = 2\nname = 'Busy'\npackets = []\narrivals = []\nperks = {perks:?}\nlawn = '''{LAWN}'''"
    );
    let scenario = pvz_adventure::rule_set().read_scenario("busy", text.as_bytes());
    let game = Game::new(scenario.expect("it is valid").rules(), Level::Easy, 0);
    bencher.with_inputs(|| game.clone()).bench_local_refs(|game| game.play(Move::Wait, &mut ()));
}

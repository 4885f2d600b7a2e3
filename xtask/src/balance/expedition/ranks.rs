//! Whether each step up the ranks is harder, and the last can still be won.

use std::ops::RangeInclusive;

use pvz_core::Level;

use super::{
    super::Report,
    run::{Run, win_rate},
    starts,
};

const RANKS: [u8; 4] = [0, 3, 6, 10];
const RUNS: u64 = 60;
const AT_THE_LAST: RangeInclusive<f64> = 5.0..=30.0;

pub fn measure() -> Report {
    let rates = RANKS.map(|rank| win_rate(&Run::of_each(&starts(Level::Hard, rank, RUNS))));
    let row = |(rank, rate): (&u8, f64)| {
        format!("at rank {rank:2} search wins {rate:4.1}% of {RUNS} HARD runs")
    };
    let [.., last] = rates;
    let (least, most) = AT_THE_LAST.into_inner();
    Report {
        table: RANKS.iter().zip(rates).map(row).collect(),
        lines: vec![
            (rates.is_sorted_by(|lower, higher| lower > higher), "it wins less at each".to_owned()),
            (AT_THE_LAST.contains(&last), format!("it wins {least}% to {most}% at the last")),
        ],
    }
}

//! Whether the kits win about equally often.

use std::collections::BTreeMap;

use pvz_core::{Game, Level};

use super::{
    super::Report,
    SEEDS, answered,
    run::{Run, win_rate},
    starts,
};

const MOST_FROM_MEAN: f64 = 20.0;
const RUNS_A_KIT: usize = 20;

/// `search` has its favourites, so here it is given each kit, on the first seeds that offer it.
pub fn measure() -> Report {
    let (mut kits, mut report) = (BTreeMap::<String, Vec<Game>>::new(), Report::default());
    for (kit, game) in starts(Level::Hard, 0, SEEDS).iter().flat_map(answered) {
        kits.entry(kit).or_default().push(game);
    }
    kits.values_mut().for_each(|games| games.truncate(RUNS_A_KIT));
    let rates: Vec<f64> = kits.values().map(|starts| win_rate(&Run::of_each(starts))).collect();
    let mean = rates.iter().sum::<f64>() / rates.len() as f64;
    report.table.push(format!("{:14} won of {RUNS_A_KIT} HARD runs", "kit"));
    report.table.extend(kits.keys().zip(&rates).map(|(kit, rate)| format!("{kit:14} {rate:3.0}%")));
    let furthest = rates.iter().map(|rate| (rate - mean).abs()).fold(0.0, f64::max);
    let claim = format!(
        "each kit wins within {furthest:.1} points of the mean, {mean:.1}% (at most {MOST_FROM_MEAN})"
    );
    report.lines.push((furthest <= MOST_FROM_MEAN, claim));
    report
}

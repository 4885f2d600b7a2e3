//! The results of many games. Tallies are whole numbers, so they merge alike in any order.

use std::collections::BTreeMap;

use pvz_core::{Game, GameStatus, Outcome};
use serde::Serialize;

const LOST_SEEDS_SHOWN: usize = 10;
const MAX_BUCKETS: u32 = 12;
const BAR_WIDTH: u64 = 40;

#[derive(Debug, Default)]
pub struct Tally {
    wins: u64,
    losses: u64,
    /// How many games had each score, and each length in cycles.
    scores: BTreeMap<u32, u64>,
    lengths: BTreeMap<u32, u64>,
    lost_seeds: Vec<i64>,
}

#[derive(Debug, Serialize)]
pub struct Report {
    games: u64,
    wins: u64,
    losses: u64,
    unfinished: u64,
    win_rate: f64,
    win_rate_95: [f64; 2],
    score: Spread,
    cycles: Spread,
    histogram: Vec<Bucket>,
    lost_seeds: Vec<i64>,
}

#[derive(Debug, Serialize)]
struct Spread {
    mean: f64,
    min: u32,
    max: u32,
}

#[derive(Debug, Serialize)]
struct Bucket {
    from: u32,
    to: u32,
    games: u64,
}

impl Tally {
    pub fn of(game: &Game) -> Self {
        let is_won = game.outcome() == Some(Outcome::PlayerWins);
        let is_lost = game.outcome() == Some(Outcome::ZombiesWin);
        Self {
            wins: is_won.into(),
            losses: is_lost.into(),
            scores: [(game.score(), 1)].into(),
            lengths: [(game.cycle(), 1)].into(),
            lost_seeds: (!is_won).then_some(game.seed()).into_iter().collect(),
        }
    }

    pub fn merge(mut self, other: Self) -> Self {
        self.wins += other.wins;
        self.losses += other.losses;
        for (ours, theirs) in [(&mut self.scores, other.scores), (&mut self.lengths, other.lengths)]
        {
            theirs.into_iter().for_each(|(value, games)| *ours.entry(value).or_default() += games);
        }
        self.lost_seeds.extend(other.lost_seeds);
        self.lost_seeds.sort_unstable();
        self.lost_seeds.truncate(LOST_SEEDS_SHOWN);
        self
    }

    pub fn report(self) -> Report {
        let games: u64 = self.lengths.values().sum();
        let cycles = Spread::of(&self.lengths);
        let width = ((cycles.max - cycles.min) / MAX_BUCKETS + 1).next_multiple_of(5);
        let bucket = |index: u32| {
            let (from, to) = (index * width, (index + 1) * width - 1);
            Bucket { from, to, games: self.lengths.range(from..=to).map(|(_, games)| games).sum() }
        };
        Report {
            games,
            wins: self.wins,
            losses: self.losses,
            unfinished: games - self.wins - self.losses,
            win_rate: self.wins as f64 / games as f64,
            win_rate_95: wilson_interval(self.wins, games),
            score: Spread::of(&self.scores),
            histogram: (cycles.min / width..=cycles.max / width).map(bucket).collect(),
            cycles,
            lost_seeds: self.lost_seeds,
        }
    }
}

impl Spread {
    fn of(counts: &BTreeMap<u32, u64>) -> Self {
        let total: u64 = counts.iter().map(|(value, games)| u64::from(*value) * games).sum();
        Self {
            mean: total as f64 / counts.values().sum::<u64>() as f64,
            min: counts.keys().next().copied().unwrap_or(0),
            max: counts.keys().next_back().copied().unwrap_or(0),
        }
    }
}

impl Report {
    pub fn lines(&self) -> Vec<String> {
        let Self { games, wins, score, cycles, .. } = self;
        let [rate, low, high] =
            [self.win_rate, self.win_rate_95[0], self.win_rate_95[1]].map(|it| it * 100.0);
        let mut lines = vec![
            format!(
                "Won {wins} of {games}: {rate:.1}% (95% confidence interval {low:.1}% to {high:.1}%)"
            ),
            format!("Score: mean {:.1}, from {} to {}", score.mean, score.min, score.max),
            format!(
                "Length in cycles: mean {:.1}, from {} to {}",
                cycles.mean, cycles.min, cycles.max
            ),
        ];
        let tallest = self.histogram.iter().map(|bucket| bucket.games).max().unwrap_or(1);
        lines.extend(self.histogram.iter().map(|Bucket { from, to, games }| {
            let bar = "#".repeat((games * BAR_WIDTH).div_ceil(tallest) as usize);
            format!("{from:>6}-{to:<4} {games:>7} {bar}").trim_end().to_owned()
        }));
        if self.unfinished > 0 {
            lines.push(format!("Unfinished: {}", self.unfinished));
        }
        if !self.lost_seeds.is_empty() {
            let seeds: Vec<String> = self.lost_seeds.iter().map(i64::to_string).collect();
            lines.push(format!("Lost seeds to try: {}", seeds.join(" ")));
        }
        lines
    }
}

/// The Wilson score interval at 95%, which stays sound for rates near 0 and 1.
fn wilson_interval(wins: u64, games: u64) -> [f64; 2] {
    const Z: f64 = 1.959_964;
    let (rate, games) = (wins as f64 / games as f64, games as f64);
    let centre = rate + Z * Z / (2.0 * games);
    let reach = Z * (rate * (1.0 - rate) / games + Z * Z / (4.0 * games * games)).sqrt();
    let scale = 1.0 + Z * Z / games;
    [((centre - reach) / scale).clamp(0.0, rate), ((centre + reach) / scale).clamp(rate, 1.0)]
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_interval_is_wilsons() {
        let [low, high] = super::wilson_interval(81, 263);
        assert_eq!(format!("{low:.4} {high:.4}"), "0.2553 0.3662");
        assert_eq!(super::wilson_interval(20, 20)[1], 1.0);
    }
}

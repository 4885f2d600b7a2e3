//! Expeditions, on scattered seeds.

use std::{collections::BTreeMap, ops::RangeInclusive};

use pvz_bot::{Bot, Search};
use pvz_core::{Game, GameStatus, JavaRandom, Level, Move, Perk, Rules};
use rayon::prelude::*;

use super::{Report, is_won, percent, recipe};

const WIN_RATES: [(Level, RangeInclusive<f64>); 3] =
    [(Level::Easy, 85.0..=100.0), (Level::Hard, 55.0..=85.0), (Level::Insane, 20.0..=50.0)];
const MOST_OF_OPENINGS: f64 = 30.0;
const MOST_FROM_MEAN: f64 = 20.0;
const RUNS_A_KIT: usize = 20;
/// With fewer seeds a level than this, a kit or a perk is met too seldom to be judged.
pub const SEEDS: u64 = 100;
/// The points by which a win rate on fewer seeds may miss.
const SLACK: f64 = 15.0;

#[derive(Default)]
struct Battle {
    /// The symbols of what was bought in the first turn, in alphabetical order.
    opening: Vec<&'static str>,
    turns: usize,
}

#[derive(Default)]
struct Run {
    is_won: bool,
    battles: Vec<Battle>,
    /// Each perk that was on offer as a reward, and whether it was taken.
    offered: Vec<(&'static Perk, bool)>,
    score: u32,
}

impl Run {
    fn of(start: &Game) -> Self {
        let (mut game, mut run) = (start.clone(), Self::default());
        for chosen in Search::default().play_out(&mut start.clone(), usize::MAX) {
            let outlook = game.outlook();
            if let Some(decision) = outlook.decision {
                // The perk of a kit is no reward.
                if !outlook.packets.is_empty() {
                    for offer in &decision.offers {
                        run.offered
                            .extend(offer.perks.iter().map(|it| (*it, offer.answer == chosen)));
                    }
                }
            } else {
                run.note(outlook.reading("battle").unwrap_or(1) as usize, chosen);
            }
            _ = game.play(chosen, &mut ());
        }
        Self { is_won: is_won(&game), score: game.score(), ..run }
    }

    fn note(&mut self, number: usize, chosen: Move) {
        self.battles.resize_with(number, Battle::default);
        let battle = &mut self.battles[number - 1];
        match chosen {
            Move::Wait => battle.turns += 1,
            Move::Plant(kind, _) if battle.turns == 0 => {
                battle.opening.push(kind.look().symbol);
                battle.opening.sort_unstable();
            }
            _ => {}
        }
    }
}

fn win_rate(runs: &[Run]) -> f64 {
    percent(runs.iter().filter(|run| run.is_won).count(), runs.len())
}

pub fn measure(seeds: u64) -> Report {
    let (rule_set, mut report, mut all) =
        (pvz_adventure::expedition(), Report::default(), Vec::new());
    for (level, wanted) in WIN_RATES {
        let starts: Vec<Game> = (1..=seeds)
            .map(|number| Game::new(rule_set.rules(), level, JavaRandom::scattered_seed(number)))
            .collect();
        let runs: Vec<Run> = starts.par_iter().map(Run::of).collect();
        let (rate, by_recipe) = (win_rate(&runs), recipe::win_rate(&starts));
        let lost_in =
            |number| runs.iter().filter(|it| !it.is_won && it.battles.len() == number).count();
        let last = runs.iter().map(|run| run.battles.len()).max().unwrap_or(0);
        let scores = || runs.iter().filter(|run| run.is_won).map(|run| run.score);
        report.table.push(format!(
            "{level:6} search wins {rate:5.1}%, the recipe {by_recipe:4.1}%; wins score {} to {}; lost in each battle: {:?}",
            scores().min().unwrap_or(0),
            scores().max().unwrap_or(0),
            (1..=last).map(lost_in).collect::<Vec<_>>(),
        ));
        let slack = if seeds < SEEDS { SLACK } else { 0.0 };
        let (least, most) = (wanted.start() - slack, (wanted.end() + slack).min(100.0));
        let claim =
            format!("search wins {rate:.1}% of {seeds} {level} expeditions ({least}% to {most}%)");
        report.lines.push(((least..=most).contains(&rate), claim));
        if level == Level::Hard {
            let claim =
                format!("the recipe wins {by_recipe:.1}% of them (at most a third of that)");
            report.lines.push((3.0 * by_recipe <= rate, claim));
        }
        all.extend(runs);
    }
    measure_battles(&all, &mut report);
    if seeds >= SEEDS {
        measure_kits(rule_set.rules(), &mut report);
        measure_perks(&all, &mut report);
    }
    report
}

fn measure_battles(runs: &[Run], report: &mut Report) {
    let battles = || runs.iter().flat_map(|run| &run.battles);
    let mut openings = BTreeMap::<&[&str], usize>::new();
    battles().for_each(|battle| *openings.entry(&battle.opening).or_default() += 1);
    let mut turns: Vec<usize> = battles().map(|battle| battle.turns).collect();
    turns.sort_unstable();
    let tenth = |tenths: usize| turns.get(turns.len() * tenths / 10).copied().unwrap_or(0);
    report.table.push(format!(
        "\n{} battles, with {} openings; the median has {} turns, and four in five have {} to {}",
        turns.len(),
        openings.len(),
        tenth(5),
        tenth(1),
        tenth(9),
    ));
    if let Some((opening, times)) = openings.into_iter().max_by_key(|(_, times)| *times) {
        let (share, opening) = (percent(times, turns.len()), opening.join(" "));
        let claim = format!(
            "the commonest opening, [{opening}], has {share:.1}% of battles (at most {MOST_OF_OPENINGS}%)"
        );
        report.lines.push((share <= MOST_OF_OPENINGS, claim));
    }
}

/// `search` has its favourites, so here it is given each kit, on the first seeds that offer it.
fn measure_kits(rules: &Rules, report: &mut Report) {
    let mut kits = BTreeMap::<String, Vec<Game>>::new();
    for number in 1..=SEEDS {
        let start = Game::new(rules, Level::Hard, JavaRandom::scattered_seed(number));
        for offer in start.outlook().decision.into_iter().flat_map(|it| it.offers) {
            let (games, mut game) = (kits.entry(offer.title).or_default(), start.clone());
            if games.len() < RUNS_A_KIT && game.play(offer.answer, &mut ()).is_ok() {
                games.push(game);
            }
        }
    }
    let rate = |starts: &Vec<Game>| win_rate(&Vec::from_par_iter(starts.par_iter().map(Run::of)));
    let rates: Vec<f64> = kits.values().map(rate).collect();
    let mean = rates.iter().sum::<f64>() / rates.len() as f64;
    report.table.push(format!("\n{:14} won of {RUNS_A_KIT} HARD runs", "kit"));
    report.table.extend(kits.keys().zip(&rates).map(|(kit, rate)| format!("{kit:14} {rate:3.0}%")));
    let furthest = rates.iter().map(|rate| (rate - mean).abs()).fold(0.0, f64::max);
    let claim = format!(
        "each kit wins within {furthest:.1} points of the mean, {mean:.1}% (at most {MOST_FROM_MEAN})"
    );
    report.lines.push((furthest <= MOST_FROM_MEAN, claim));
}

fn measure_perks(runs: &[Run], report: &mut Report) {
    report.table.push(format!("\n{:14} offered  taken", "perk"));
    let mut favourite = (0.0, "");
    for perk in pvz_adventure::Roster::SECOND.perks() {
        let offers = || runs.iter().flat_map(|run| &run.offered).filter(|(it, _)| *it == perk);
        let share = percent(offers().filter(|(_, is_taken)| *is_taken).count(), offers().count());
        report.table.push(format!("{:14} {:7} {share:5.0}%", perk.name(), offers().count()));
        if share > favourite.0 {
            favourite = (share, perk.name());
        }
    }
    let (share, name) = favourite;
    let claim =
        format!("search takes {name}, its favourite perk, {share:.0}% of the time (not always)");
    report.lines.push((share < 100.0, claim));
}

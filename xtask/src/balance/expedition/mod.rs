//! Expeditions, on scattered seeds.

mod battles;
mod forks;
pub mod kits;
pub mod ranks;
mod run;

use std::ops::RangeInclusive;

use pvz_core::{Game, GameStatus, JavaRandom, Level, Offer};
use run::{Run, win_rate};

use super::{Report, percent, recipe};

const WIN_RATES: [(Level, RangeInclusive<f64>); 3] =
    [(Level::Easy, 85.0..=100.0), (Level::Hard, 55.0..=85.0), (Level::Insane, 20.0..=50.0)];
/// With fewer seeds a level than this, a perk is met too seldom to be judged.
pub const SEEDS: u64 = 100;
/// The points by which a percentage on fewer seeds may miss.
const SLACK: f64 = 15.0;

fn starts(level: Level, rank: u8, count: u64) -> Vec<Game> {
    let rules = pvz_adventure::expedition().rules().clone();
    let start = |number: u64| {
        let mut game = Game::new(&rules, level, JavaRandom::scattered_seed(number));
        rules.ranks().iter().for_each(|ranks| _ = game.play(ranks.choosing(rank), &mut ()));
        game
    };
    (1..=count).map(start).collect()
}

/// The title of each offer of the decision that is due, and the game once it is taken.
fn answered(game: &Game) -> impl Iterator<Item = (String, Game)> {
    let taken = |offer: Offer| {
        let mut game = game.clone();
        game.play(offer.answer, &mut ()).ok().map(|()| (offer.title, game))
    };
    game.outlook().decision.into_iter().flat_map(|it| it.offers).filter_map(taken)
}

pub fn measure(seeds: u64) -> Report {
    let (mut report, mut all) = (Report::default(), Vec::new());
    let slack = if seeds < SEEDS { SLACK } else { 0.0 };
    for (level, wanted) in WIN_RATES {
        let starts = starts(level, 0, seeds);
        let runs = Run::of_each(&starts);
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
        let (least, most) = (wanted.start() - slack, (wanted.end() + slack).min(100.0));
        let claim =
            format!("search wins {rate:.1}% of {seeds} {level} expeditions ({least}% to {most}%)");
        report.lines.push(((least..=most).contains(&rate), claim));
        if level == Level::Hard {
            let claim =
                format!("the recipe wins {by_recipe:.1}% of them (at most a third of that)");
            report.lines.push((3.0 * by_recipe <= rate, claim));
        }
        forks::measure(level, &starts, &runs, slack, &mut report);
        all.extend(runs);
    }
    battles::measure(&all, slack, &mut report);
    if seeds >= SEEDS {
        measure_perks(&all, &mut report);
    }
    report
}

fn measure_perks(runs: &[Run], report: &mut Report) {
    report.table.push(format!("\n{:14} offered  taken", "perk"));
    let mut favourite = (0.0, "");
    for perk in pvz_adventure::Roster::THIRD.perks() {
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

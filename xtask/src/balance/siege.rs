//! Siege runs, on scattered seeds.

use std::ops::RangeInclusive;

use pvz_bot::{Bot, Search};
use pvz_core::{Game, GameStatus, JavaRandom, Kind, Level, Move};
use rayon::prelude::*;

use super::{Report, is_won, percent, recipe, script::Script};

const WIN_RATES: [(Level, RangeInclusive<f64>); 3] =
    [(Level::Easy, 90.0..=100.0), (Level::Hard, 0.0..=100.0), (Level::Insane, 20.0..=60.0)];
const MOST_SCRIPT_WINS_OF_HARD: f64 = 10.0;
const MOST_OF_PLANTINGS: f64 = 30.0;
const LEAST_OF_BATTLES: f64 = 50.0;

/// What was held and planted in a battle.
struct Battle {
    hand: Vec<&'static Kind>,
    planted: Vec<&'static Kind>,
}

struct Run {
    is_won: bool,
    battles: Vec<Battle>,
}

impl Run {
    fn of(start: &Game) -> Self {
        let (mut game, mut battles) = (start.clone(), Vec::<Battle>::new());
        for chosen in Search::default().play_out(&mut start.clone(), usize::MAX) {
            let is_pick = game.outlook().decision.is_some();
            _ = game.play(chosen, &mut ());
            if is_pick {
                battles.push(Battle {
                    hand: game.outlook().packets.iter().map(|it| it.kind).collect(),
                    planted: Vec::new(),
                });
            } else if let (Move::Plant(kind, _), Some(battle)) = (chosen, battles.last_mut()) {
                battle.planted.push(kind);
            }
        }
        Self { is_won: is_won(&game), battles }
    }
}

pub fn measure(seeds: u64) -> Report {
    let (siege, mut report, mut battles) = (pvz_adventure::siege(), Report::default(), Vec::new());
    for (level, wanted) in WIN_RATES {
        let starts: Vec<Game> = (1..=seeds)
            .map(|number| Game::new(siege.rules(), level, JavaRandom::scattered_seed(number)))
            .collect();
        let runs: Vec<Run> = starts.par_iter().map(Run::of).collect();
        let rate = percent(runs.iter().filter(|run| run.is_won).count(), runs.len());
        let script_wins = |script: Script| {
            starts.par_iter().filter(|start| is_won(&script.play((*start).clone()))).count()
        };
        let script_rate = percent(Script::all().map(script_wins).max().unwrap_or(0), starts.len());
        let lost_in = |number: usize| {
            runs.iter().filter(|run| !run.is_won && run.battles.len() == number).count()
        };
        let losses: Vec<usize> = (1..=runs.iter().map(|run| run.battles.len()).max().unwrap_or(0))
            .map(lost_in)
            .collect();
        report.table.push(format!("{level:6} search wins {rate:5.1}%, the script {script_rate:4.1}%, the recipe {:4.1}%; lost in each battle: {losses:?}", recipe::win_rate(&starts)));
        report.lines.push(match level {
            Level::Hard => (script_rate < MOST_SCRIPT_WINS_OF_HARD, format!("the script wins {script_rate:.1}% of {seeds} {level} sieges (under {MOST_SCRIPT_WINS_OF_HARD}%)")),
            _ => (wanted.contains(&rate), format!("search wins {rate:.1}% of {seeds} {level} sieges ({}% to {}%)", wanted.start(), wanted.end())),
        });
        battles.extend(runs.into_iter().flat_map(|run| run.battles));
    }
    measure_plants(&battles, &mut report);
    report
}

fn measure_plants(battles: &[Battle], report: &mut Report) {
    let plantings = || battles.iter().flat_map(|battle| &battle.planted);
    let mut figures = Vec::new();
    report.table.push(format!("\n{:12} of plantings  battles in hand  planted in", "plant"));
    for kind in pvz_adventure::Roster::FIRST.plants() {
        let share =
            percent(plantings().filter(|planted| **planted == kind).count(), plantings().count());
        let held = || battles.iter().filter(|battle| battle.hand.contains(&kind));
        let used =
            percent(held().filter(|battle| battle.planted.contains(&kind)).count(), held().count());
        report.table.push(format!("{kind:12} {share:11.1}% {:16} {used:10.0}%", held().count()));
        figures.push((kind, share, used));
    }
    let others = figures.iter().filter(|(kind, ..)| kind.word() != "sunflower");
    if let Some((kind, share, _)) = others.max_by(|a, b| a.1.total_cmp(&b.1)) {
        report.lines.push((*share <= MOST_OF_PLANTINGS, format!("the most planted after the Sunflower is the {kind}, at {share:.1}% (at most {MOST_OF_PLANTINGS}%)")));
    }
    if let Some((kind, _, used)) = figures.iter().min_by(|a, b| a.2.total_cmp(&b.2)) {
        report.lines.push((*used >= LEAST_OF_BATTLES, format!("the least used is the {kind}, in {used:.0}% of its battles (at least {LEAST_OF_BATTLES}%)")));
    }
}

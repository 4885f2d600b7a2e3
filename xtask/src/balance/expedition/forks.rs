//! Whether a site can be won when it is offered, as far as the hint can tell.

use pvz_bot::Search;
use pvz_core::{Game, GameStatus, Level};
use rayon::prelude::*;

use super::{
    super::{Report, percent},
    answered,
    run::Run,
};

/// The most forks at which the hint may find no win, as percentages: at the first, for one of the
/// sites; and at the later ones, for one of them and for both. The later ones hold what was reached.
const MOST_HOPELESS: [(Level, [f64; 3]); 2] =
    [(Level::Hard, [1.0, 16.0, 2.0]), (Level::Insane, [5.0, 30.0, 5.0])];
/// The later forks are those of one run in so many.
const SAMPLE: usize = 2;

/// Tries the first fork of each start with every kit, and the later forks of the runs.
pub fn measure(level: Level, starts: &[Game], runs: &[Run], slack: f64, report: &mut Report) {
    let Some((_, limits)) = MOST_HOPELESS.into_iter().find(|(at, _)| *at == level) else { return };
    let firsts = Vec::from_iter(starts.iter().flat_map(answered).map(|(_, game)| game));
    let later = runs.iter().step_by(SAMPLE).flat_map(|run| &run.forks[1..]).cloned().collect();
    let [firsts, later]: [Vec<usize>; 2] =
        [firsts, later].map(|forks| forks.par_iter().map(hopeless_sites).collect());
    let counts = [
        ("one site", "first", &firsts, 1),
        ("one site", "later", &later, 1),
        ("both sites", "later", &later, 2),
    ];
    for ((sites, which, forks, least), most) in counts.into_iter().zip(limits) {
        let (found, most) = (forks.iter().filter(|it| **it >= least).count(), most + slack);
        let claim = format!(
            "the hint finds no win for {sites} at {found} of {} {which} forks on {level} (at most {most}%)",
            forks.len()
        );
        report.lines.push((percent(found, forks.len()) <= most, claim));
    }
}

fn hopeless_sites(fork: &Game) -> usize {
    answered(fork).filter(|(_, battle)| !hint_wins(battle.clone())).count()
}

fn hint_wins(mut game: Game) -> bool {
    Search::default().plan(&game).into_iter().for_each(|chosen| _ = game.play(chosen, &mut ()));
    game.outcome().is_none() && game.outlook().decision.is_some()
}

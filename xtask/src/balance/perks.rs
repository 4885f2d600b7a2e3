//! Whether each perk makes a difference, on drawn battles that are played with and without it.

use anyhow::Result;
use pvz_adventure::{Roster, ScenarioFile};
use pvz_core::{Game, GameStatus, Level, Move, Perk};
use rayon::prelude::*;

use super::Report;

/// The drawn battles among which those that hold a perk are sought, and how many of those are tried.
const SEEDS: u64 = 2000;
const TRIES: usize = 4;

/// What the solver planted and how well it did, leaving out where and when it planted.
#[derive(PartialEq)]
struct Play {
    planted: Vec<&'static str>,
    turns: usize,
    guards: usize,
}

impl Play {
    fn of(file: &ScenarioFile) -> Result<Self> {
        let rule_set =
            pvz_adventure::rule_set().read_scenario("drawn", file.to_string().as_bytes())?;
        let mut game = Game::new(rule_set.rules(), Level::default(), 0);
        let moves = pvz_bot::solve(&game).unwrap_or_default();
        moves.iter().for_each(|chosen| _ = game.play(*chosen, &mut ()));
        let plant = |chosen: &Move| match chosen {
            Move::Plant(kind, _) => Some(kind.word()),
            _ => None,
        };
        let mut planted: Vec<&str> = moves.iter().filter_map(plant).collect();
        planted.sort_unstable();
        let turns = moves.iter().filter(|it| **it == Move::Wait).count();
        Ok(Self { planted, turns, guards: game.outlook().guards.len() })
    }
}

pub fn measure() -> Result<Report> {
    let perks: Vec<&Perk> = Roster::SECOND.perks().collect();
    let lines = perks.into_par_iter().map(judge).collect::<Result<_>>()?;
    Ok(Report { table: Vec::new(), lines })
}

fn judge(perk: &'static Perk) -> Result<(bool, String)> {
    let files = (0..SEEDS).map(|seed| (seed, ScenarioFile::drawn(Level::Hard, seed)));
    for (seed, mut file) in files.filter(|(_, file)| file.perks().contains(&perk)).take(TRIES) {
        let with = Play::of(&file)?;
        file.toggle_perk(perk);
        let without = Play::of(&file)?;
        if with != without {
            let [with, without] = [with, without]
                .map(|it| format!("{} turns with {} plants", it.turns, it.planted.len()));
            return Ok((
                true,
                format!("{} changes battle {seed}: {with}, and not {without}", perk.name()),
            ));
        }
    }
    Ok((false, format!("{} changes none of {TRIES} battles", perk.name())))
}

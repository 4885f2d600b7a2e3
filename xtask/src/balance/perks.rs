//! What each perk and each pair of perks is worth, on drawn battles that the solver plays with and
//! without them.

use std::collections::HashMap;

use anyhow::Result;
use pvz_adventure::{Roster, perk_trial};
use pvz_core::{Game, GameStatus, Level, Move, Perk};
use rayon::prelude::*;

use super::Report;

/// Every pair plays a few battles, and the perks and the strongest pairs play many.
const FEW: u64 = 6;
const MANY: u64 = 30;
const STRONGEST: usize = 16;
const BUDGET: u64 = 2_000_000;
/// The most mowers that a perk may save in a battle, and that a pair may.
const MOST_OF_ONE: f64 = 1.25;
const MOST_OF_TWO: f64 = 2.25;

/// What the solver planted and how well it did, leaving out where and when it planted.
#[derive(Clone, PartialEq)]
struct Play {
    planted: Vec<&'static str>,
    /// The mowers that a win kept. A loss counts as one fewer than none.
    kept: f64,
}

impl Play {
    fn of(mut game: Game) -> Self {
        let Some(moves) = pvz_bot::solve_within(&game, BUDGET) else {
            return Self { planted: Vec::new(), kept: -1.0 };
        };
        moves.iter().for_each(|chosen| _ = game.play(*chosen, &mut ()));
        let plant = |chosen: &Move| match chosen {
            Move::Plant(kind, _) => Some(kind.word()),
            _ => None,
        };
        let mut planted: Vec<&str> = moves.iter().filter_map(plant).collect();
        planted.sort_unstable();
        Self { planted, kept: game.outlook().guards.len() as f64 }
    }
}

struct Worth {
    perks: Vec<&'static Perk>,
    /// The mowers that they save in a battle, on average.
    saved: f64,
    changes_play: bool,
}

impl Worth {
    fn name(&self) -> String {
        Vec::from_iter(self.perks.iter().map(|perk| perk.name())).join(" and ")
    }
}

/// The plays so far, by the digest of their start. Many sets of perks share a hand.
#[derive(Default)]
struct Trials(HashMap<u64, Play>);

impl Trials {
    /// The worth of each set of perks, the greatest first.
    fn weigh(&mut self, sets: Vec<Vec<&'static Perk>>, battles: u64) -> Result<Vec<Worth>> {
        let (mut starts, mut new) = (Vec::new(), HashMap::new());
        for (perks, seed) in sets.iter().flat_map(|it| (0..battles).map(move |seed| (it, seed))) {
            for held in [&perks[..], &[]] {
                let game = Game::new(&perk_trial(seed, perks, held)?, Level::default(), 0);
                starts.push(game.digest());
                new.insert(game.digest(), game);
            }
        }
        new.retain(|start, _| !self.0.contains_key(start));
        self.0.par_extend(new.into_par_iter().map(|(start, game)| (start, Play::of(game))));

        let worth = |(perks, starts): (Vec<&'static Perk>, &[u64])| {
            let plays = || starts.chunks(2).map(|it| (&self.0[&it[0]], &self.0[&it[1]]));
            let saved: f64 = plays().map(|(with, without)| with.kept - without.kept).sum();
            let changes_play = plays().any(|(with, without)| with != without);
            Worth { perks, saved: saved / battles as f64, changes_play }
        };
        let of_each = starts.chunks(2 * battles as usize);
        let mut all: Vec<Worth> = sets.into_iter().zip(of_each).map(worth).collect();
        all.sort_by(|one, other| other.saved.total_cmp(&one.saved));
        Ok(all)
    }
}

pub fn measure() -> Result<Report> {
    let (perks, mut trials) = (Vec::from_iter(Roster::THIRD.perks()), Trials::default());
    let singles = trials.weigh(perks.iter().map(|perk| vec![*perk]).collect(), MANY)?;
    let with_later = |(index, one): (usize, &&'static Perk)| {
        Vec::from_iter(perks[index + 1..].iter().map(|other| vec![*one, *other]))
    };
    let pairs = trials.weigh(perks.iter().enumerate().flat_map(with_later).collect(), FEW)?;
    let strongest = pairs.into_iter().take(STRONGEST).map(|it| it.perks);
    let pairs = trials.weigh(strongest.collect(), MANY)?;

    let mut report = Report::default();
    for (all, most) in [(&singles, MOST_OF_ONE), (&pairs, MOST_OF_TWO)] {
        report.table.push(format!("\n{:32} mowers saved in a battle, of {MANY}", ""));
        report.table.extend(all.iter().map(|it| format!("{:32} {:5.2}", it.name(), it.saved)));
        let (name, saved) = (all[0].name(), all[0].saved);
        let claim = format!("the most that is saved is {saved:.2}, by {name} (at most {most})");
        report.lines.push((saved <= most, claim));
    }
    let changing = singles.iter().filter(|it| it.changes_play).count();
    let claim = format!("{changing} of {} perks change how the solver plays", singles.len());
    report.lines.push((changing == singles.len(), claim));
    Ok(report)
}

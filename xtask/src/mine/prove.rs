//! `cargo xtask prove`: that each puzzle which ships is all that a puzzle must be.

use std::{fs, io::Write, num::NonZeroUsize, ops::RangeInclusive};

use anyhow::{Context, Result, anyhow, ensure};
use pvz_adventure::Puzzle;
use pvz_bot::{Prover, Way};
use pvz_commands::{Listing, RuleSet};
use pvz_core::{Game, GameStatus, Level, Move};
use rayon::prelude::*;

use super::{
    lines::{answer, start},
    trials,
};

const TURNS: RangeInclusive<usize> = 3..=5;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Prove only every Nth puzzle
    #[arg(long, value_name = "N", default_value_t = NonZeroUsize::MIN)]
    every: NonZeroUsize,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<bool> {
    let (host, mut all) = (pvz_adventure::rule_set(), Vec::new());
    let ladder = host.listings().iter().filter(|it| it.grade.is_some());
    for (name, listings) in
        [("ladder", ladder.collect()), ("daily", Vec::from_iter(host.daily_puzzles()))]
    {
        let text = fs::read_to_string(super::shipped_file(name))?;
        all.extend(listings.into_iter().zip(text.lines().map(str::to_owned)));
    }
    let chosen: Vec<_> = all.into_iter().step_by(args.every.get()).collect();
    let proofs = chosen
        .par_iter()
        .with_max_len(1)
        .map(|(listing, line)| prove(&host, listing, line).with_context(|| listing.id));
    let (mut proved, mut most) = (0, 0);
    for proof in proofs.collect::<Vec<_>>() {
        match proof {
            Ok(positions) => (proved, most) = (proved + 1, most.max(positions)),
            Err(fault) => writeln!(out, "FAIL {fault:#}")?,
        }
    }
    writeln!(
        out,
        "{proved} of {} puzzles are proved, in at most {most} positions each",
        chosen.len()
    )?;
    Ok(proved == chosen.len())
}

/// The positions that its proof takes. The game is the one that a player gets.
fn prove(host: &RuleSet, listing: &Listing, line: &str) -> Result<u64> {
    let puzzle: Puzzle = line.parse().map_err(|why: String| anyhow!(why))?;
    let game = Game::new(host.playing(listing.source.as_bytes())?.rules(), Level::default(), 0);
    ensure!(
        start(&puzzle).is_some_and(|it| it.digest() == game.digest()),
        "its text is another game"
    );
    ensure!(game.outlook().guards.is_empty(), "it has a mower");
    ensure!(game.rules().orders().is_empty(), "it has a shovel");

    let proof = Prover::default().prove(&game);
    let ([way], true) = (&proof.ways[..], proof.is_complete) else {
        return Err(anyhow!(proof.sentences().join(" ")));
    };
    ensure!(way.buys(&answer(&puzzle)) && way.purchases.len() > 1, "its one way is {way}");
    ensure!(TURNS.contains(&way.turns()), "it is won in {} turns", way.turns());
    ensure!(trials::has_fitting_purse(&puzzle, &game), "its purse does not fit its answer");
    ensure!(!has_income(&game, way), "it has an income");
    ensure!(
        trials::quick_win(&puzzle, &game).is_none(),
        "greedy, the previews or the obvious placing win it"
    );
    if let Some(simpler) = trials::simpler(&puzzle).iter().find(|it| keeps_answer(it)) {
        return Err(anyhow!("this has the same answer: {simpler}"));
    }
    Ok(proof.positions)
}

fn has_income(start: &Game, way: &Way) -> bool {
    let mut game = start.clone();
    way.moves.iter().any(|chosen: &Move| {
        let before = game.coins();
        game.play(*chosen, &mut ()).is_ok() && game.coins() > before
    })
}

/// Whether its answer wins, and no other way is found. The searches go from the cheapest up.
fn keeps_answer(puzzle: &Puzzle) -> bool {
    let (Some(game), own) = (start(puzzle), answer(puzzle)) else { return false };
    let has_rival = |prover: Prover| {
        let is_rival = |way: &Way| !way.buys(&own);
        prover.prove_until(&game, is_rival).ways.iter().any(is_rival)
    };
    let by_answer = Prover::default().buying_only(own.clone()).prove_until(&game, |_| true);
    by_answer.ways.first().is_some_and(|way| way.buys(&own))
        && !has_rival(trials::near_prover(puzzle, Prover::USUAL_BUDGET))
        && !has_rival(Prover::default())
}

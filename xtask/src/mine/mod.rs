//! Finding puzzles, choosing among them, and proving those that ship.

mod bench;
mod choice;
mod dice;
mod draft;
mod hand;
mod lines;
mod miner;
mod plain;
pub mod prove;
mod stock;
mod trials;

use std::{
    fs,
    io::Write,
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow};
use pvz_adventure::Puzzle;
use rayon::prelude::*;

/// The seeds that are mined between two printings.
const BATCH: u64 = 500;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The first seed
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many seeds to try
    #[arg(long, default_value_t = 500)]
    tries: u64,
    /// Time the miner, and random boards beside it, until each has found N puzzles
    #[arg(long, value_name = "N", exclusive = true)]
    bench: Option<NonZeroUsize>,
    /// Choose a ladder and a year of daily puzzles from this file of mined ones, and write them beside it
    #[arg(long, value_name = "FILE", exclusive = true)]
    choose: Option<PathBuf>,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<()> {
    if let Some(puzzles) = args.bench {
        return bench::run(puzzles.get(), out);
    }
    if let Some(file) = &args.choose {
        return choose(file, out).with_context(|| file.display().to_string());
    }
    let end = args.seed.saturating_add(args.tries);
    for first in (args.seed..end).step_by(BATCH as usize) {
        let seeds: Vec<u64> = (first..end.min(first.saturating_add(BATCH))).collect();
        let found: Vec<_> = seeds.into_par_iter().with_max_len(1).filter_map(miner::mine).collect();
        found.iter().try_for_each(|puzzle| writeln!(out, "{puzzle}"))?;
    }
    Ok(())
}

fn choose(file: &Path, out: &mut impl Write) -> Result<()> {
    let read = |(line, number): (&str, usize)| {
        line.parse().map_err(|why: String| anyhow!("line {number}: {why}"))
    };
    let text = fs::read_to_string(file)?;
    let lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    let mut pool: Vec<Puzzle> = lines.map(read).collect::<Result<_>>()?;
    for (name, chosen) in
        [("ladder", choice::ladder(&mut pool)?), ("daily", choice::daily(&mut pool)?)]
    {
        let path = file.with_extension(format!("{name}.txt"));
        fs::write(&path, chosen.iter().map(|it| format!("{it}\n")).collect::<String>())?;
        writeln!(out, "{}: {} puzzles", path.display(), chosen.len())?;
    }
    Ok(())
}

fn shipped_file(name: &str) -> PathBuf {
    crate::workspace_root().join(format!("games/pvz-adventure/puzzles/{name}.txt"))
}

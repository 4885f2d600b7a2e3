//! Whether Adventure is worth playing, as far as bots can tell.

mod expedition;
mod perks;
mod recipe;
mod scenarios;
mod script;
mod siege;

use std::{io::Write, path::PathBuf};

use anyhow::Result;
use clap::ValueEnum;
use pvz_core::{Game, GameStatus, Outcome};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Play 20 sieges and 10 expeditions a level, and not 200 and 100, and try no kit, rank or perk
    #[arg(long)]
    quick: bool,
    /// Measure only this part
    #[arg(long, value_enum)]
    only: Option<Part>,
    /// Put these scenario files through the same trials, and do nothing else
    #[arg(conflicts_with_all = ["quick", "only"])]
    files: Vec<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Part {
    Scenarios,
    Siege,
    Expedition,
    Kits,
    Ranks,
    Perks,
}

/// What was measured.
#[derive(Default)]
struct Report {
    table: Vec<String>,
    /// Each thing that must hold, and whether it does.
    lines: Vec<(bool, String)>,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<bool> {
    if !args.files.is_empty() {
        writeln!(out, "{}", scenarios::try_files(&args.files)?.join("\n"))?;
        return Ok(true);
    }
    let mut holds = true;
    for part in
        Part::value_variants().iter().filter(|part| args.only.is_none_or(|only| only == **part))
    {
        let Report { table, lines } = match part {
            Part::Kits | Part::Ranks | Part::Perks if args.quick => continue,
            Part::Kits => expedition::kits::measure(),
            Part::Ranks => expedition::ranks::measure(),
            Part::Perks => perks::measure()?,
            Part::Scenarios => scenarios::measure()?,
            Part::Siege => siege::measure(if args.quick { 20 } else { 200 }),
            Part::Expedition => {
                expedition::measure(if args.quick { 10 } else { expedition::SEEDS })
            }
        };
        writeln!(out, "{}\n", table.join("\n"))?;
        for (is_met, line) in lines {
            writeln!(out, "{} {line}", if is_met { "ok  " } else { "FAIL" })?;
            holds &= is_met;
        }
        writeln!(out)?;
    }
    Ok(holds)
}

fn percent(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole.max(1) as f64
}

fn is_won(game: &Game) -> bool {
    game.outcome() == Some(Outcome::PlayerWins)
}

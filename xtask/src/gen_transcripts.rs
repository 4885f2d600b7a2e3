use std::{io::Write, path::PathBuf};

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use pvz_check::{Case, Checker, Series};

use crate::programs::{Games, own_program};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    series: Games,
    /// The folder to write to. Name it after the rule set, and test-transcripts needs no --rules
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<()> {
    let Games { rules, games } = &args.series;
    let reference = Checker::new(own_program(rules.name())?);
    let series = Series::new(rules.clone());
    let present = if args.out.exists() { Case::load_all(&args.out)? } else { Vec::new() };
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
    let progress = ProgressBar::new((*games).into()).with_style(style);
    for number in 0..*games {
        let case = reference.answer(series.game(number))?;
        let clashes = present.iter().any(|old| old.name == case.name && *old != case);
        ensure!(
            !clashes,
            "{} holds a different {}; choose another folder",
            args.out.display(),
            case.name
        );
        case.save(&args.out)?;
        progress.inc(1);
    }
    progress.finish_and_clear();
    Ok(writeln!(out, "Wrote {games} games to {}.", args.out.display())?)
}

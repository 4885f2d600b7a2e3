use std::{io::Write, path::PathBuf};

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use pvz_check::{Case, Series};
use pvz_commands::RuleSet;

use crate::programs::{own_checker, rule_set};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The rule set
    #[arg(long, value_name = "NAME", value_parser = rule_set)]
    rules: RuleSet,
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// The folder to write to. Name it after the rule set, and test-transcripts needs no --rules
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<()> {
    let Args { rules, games, .. } = args;
    let reference = own_checker(rules.name())?;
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

use std::{io::Write, path::PathBuf};

use anyhow::{Result, ensure};
use pvz_testkit::{Case, generate};

use crate::programs::{self, Series};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    series: Series,
    /// The folder to write to. Name it after the rule set, and test-transcripts needs no --rules
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<()> {
    let Series { rules, games } = &args.series;
    let reference = programs::reference(rules.name())?;
    let present = if args.out.exists() { Case::load_all(&args.out)? } else { Vec::new() };
    let progress = args.series.progress_bar()?;
    for number in 0..*games {
        let case = reference.answer(generate(rules.rules(), number))?;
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

use std::{io::Write, path::PathBuf};

use anyhow::Result;
use pvz_testkit::{Case, Failure, Fault, generate};

use crate::{
    programs::{self, Leniency, Series},
    workspace_root,
};

const CAVEAT: &str = "\
A difference is not always a fault in your program. These points are this project's readings of
the course's written rules, and no published transcript confirms them:
  - a dead object does not act, block or get hit;
  - a cherry's explosion waits for the end of the cycle, and reaches column 8 and its own tile;
  - actions run last in, first out;
  - a zombie past the edge cannot be hurt;
  - zombies from addZombie must die for a win;
  - the refusals for too many parameters, a taken or off-board tile, too few suncoins and no sun.";

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The program to check. It gets LEVEL SEED after its own arguments
    #[arg(long, value_name = "COMMAND")]
    program: String,
    #[command(flatten)]
    series: Series,
    /// Where to write a case that differs [default: target/compare/RULES]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    leniency: Leniency,
}

/// Says whether the programs agreed on every game.
pub fn run(args: &Args, out: &mut impl Write) -> Result<bool> {
    let Series { rules, games } = &args.series;
    let reference = programs::reference(rules.name())?;
    let checker = args.leniency.checker(Some(&args.program), rules.name())?;
    let progress = args.series.progress_bar()?;
    for number in 0..*games {
        if let Some((case, failure)) =
            checker.compare(&reference, &generate(rules.rules(), number))?
        {
            progress.finish_and_clear();
            writeln!(out, "Game {} of {games} differs.", number + 1)?;
            report(&case, &failure, out)?;
            let default = || workspace_root().join("target/compare").join(rules.name());
            let input = case.save(&args.out.clone().unwrap_or_else(default))?;
            writeln!(
                out,
                "The case is in {}, with its -expected.txt.\n\n{CAVEAT}",
                input.display()
            )?;
            return Ok(false);
        }
        progress.inc(1);
    }
    progress.finish_and_clear();
    writeln!(out, "The programs agree on all {games} games.")?;
    writeln!(out, "That includes readings of the rules that no published transcript confirms.")?;
    Ok(true)
}

fn report(case: &Case, failure: &Failure, out: &mut impl Write) -> Result<()> {
    writeln!(out, "Shrunk, it is this input for {} {}:", case.level, case.seed)?;
    for (line, number) in String::from_utf8_lossy(&case.input).lines().zip(1_usize..) {
        writeln!(out, "{number:>4}  {}", if line.is_empty() { "(empty line)" } else { line })?;
    }
    if let (Fault::WrongLine, Some(mismatch)) = (failure.fault(), failure.mismatch()) {
        write!(out, "\n{}", mismatch.boards())?;
    }
    Ok(writeln!(out, "\n{failure}")?)
}

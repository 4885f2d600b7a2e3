use std::{io::Write, path::PathBuf};

use anyhow::Result;

use crate::{
    programs::{Check, Games, Leniency},
    workspace_root,
};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The program to check. It gets LEVEL SEED after its own arguments
    #[arg(long, value_name = "COMMAND")]
    program: String,
    #[command(flatten)]
    series: Games,
    /// Where to write the cases that differ [default: target/compare/RULES]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    leniency: Leniency,
}

/// Says whether the programs agreed on every game.
pub fn run(args: &Args, out: &mut impl Write) -> Result<bool> {
    let Games { rules, games } = &args.series;
    let default = || workspace_root().join("target/compare").join(rules.name());
    let folder = args.out.clone().unwrap_or_else(default);
    let check = Check::new(&args.program, &args.leniency).with("rules", rules.name());
    let has_passed = check.with("games", games.to_string()).with("out", &folder).run()?;
    if has_passed {
        writeln!(out, "The programs agree on all {games} games.")?;
    } else {
        writeln!(out, "The report and the cases are in {}.", folder.display())?;
    }
    Ok(has_passed)
}

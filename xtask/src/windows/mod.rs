//! Tries `pvz.exe` as a student or a teacher would use it.

mod class;
mod files;
mod system;

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use pvz_check::{Checker, Folder, Program};
use system::{Ran, Windows};

use crate::{programs::rule_set, workspace_root};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// More transcripts, in folders that are named after their rule sets
    #[arg(long)]
    dir: Option<PathBuf>,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let windows = Windows::start(scratch.path())?;
    let first = check(&windows, args, &scratch.path().join("Programación de 2º (Peña)"), out);
    // Wine itself fails to start about one process in several thousand.
    let Some(error) = first.as_ref().err().filter(|_| !cfg!(windows)) else { return first };
    writeln!(out, "Trying once more, in case this was Wine's fault: {error:#}")?;
    check(&windows, args, &scratch.path().join("Programación de 3º (Peña)"), out)
}

fn check(windows: &Windows, args: &Args, folder: &Path, out: &mut impl Write) -> Result<()> {
    let own = workspace_root().join("pvz-cli/tests/transcripts");
    for root in [&own].into_iter().chain(&args.dir) {
        let count = transcripts(windows, root)?;
        writeln!(out, "ok  {count} transcripts in {} match byte for byte", root.display())?;
    }
    files::check(windows, &folder.join("mis partidas"))?;
    writeln!(
        out,
        "ok  saves, records, unfinished games and exports, on paths with spaces and accents"
    )?;
    class::check(windows, &folder.join("prácticas"))?;
    writeln!(out, "ok  a class is marked, and its program that hangs is ended")?;
    Ok(())
}

fn transcripts(windows: &Windows, root: &Path) -> Result<usize> {
    let folders =
        Folder::read_tree(root).with_context(|| format!("cannot read {}", root.display()))?;
    let mut count = 0;
    for folder in folders.iter().filter(|folder| rule_set(&folder.name).is_ok()) {
        let mut words = windows.launcher(&windows.pvz);
        words.extend(["--rules".into(), folder.name.clone().into()]);
        let checker = Checker::new(Program::new(words.remove(0), words));
        for case in &folder.cases {
            if let Some(failure) = checker.check(case)? {
                bail!("{} differs on Windows: {failure}", folder.title(case));
            }
            count += 1;
        }
    }
    ensure!(count > 0, "found no transcripts in {}", root.display());
    Ok(count)
}

impl Ran {
    /// Fails unless it ended with `code` and printed each of `parts`.
    fn expect(self, code: i32, parts: &[&str]) -> Result<String> {
        let Self { code: ended_with, text } = self;
        ensure!(
            ended_with == Some(code),
            "expected exit status {code}, not {ended_with:?}:\n{text}"
        );
        match parts.iter().find(|part| !text.contains(*part)) {
            Some(missing) => bail!("expected {missing:?} in:\n{text}"),
            None => Ok(text),
        }
    }
}

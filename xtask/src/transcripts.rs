use std::{io::Write, path::PathBuf};

use anyhow::{Context, Result, ensure};
use pvz_check::{Case, Checker, Folder};

use crate::{
    programs::{own_checker, rule_set},
    workspace_root,
};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Run only the cases whose "folder/name" contains this
    filter: Option<String>,
    /// A folder of transcripts, or of such folders [default: the project's own]
    #[arg(long)]
    dir: Option<PathBuf>,
    /// The rule set [default: each folder's name]
    #[arg(long, value_name = "NAME")]
    rules: Option<String>,
    /// Rewrite the project's own expected output. Read the diff before you commit it
    #[arg(long, conflicts_with = "dir")]
    bless: bool,
}

/// Says whether every case passed.
pub fn run(args: &Args, out: &mut impl Write) -> Result<bool> {
    let root =
        args.dir.clone().unwrap_or_else(|| workspace_root().join("pvz-cli/tests/transcripts"));
    let mut folders =
        Folder::read_tree(&root).with_context(|| format!("cannot read {}", root.display()))?;
    if !folders[0].cases.is_empty() {
        let variants = folders.extract_if(1.., |it| rule_set(&it.name).is_err());
        for variant in variants.filter(|it| !it.cases.is_empty()) {
            writeln!(out, "skipped {}: it may be for another variant", variant.path.display())?;
        }
    }
    let mut verdicts = Vec::new();
    for folder in &folders {
        let rules = args.rules.as_deref().unwrap_or(&folder.name);
        // The project's own folders are each for one rule set, so there the flag selects.
        if args.dir.is_none() && !rules.eq_ignore_ascii_case(&folder.name) {
            continue;
        }
        let filter = args.filter.as_deref().unwrap_or_default();
        let cases: Vec<&Case> =
            folder.cases.iter().filter(|it| folder.title(it).contains(filter)).collect();
        folder.skipped.iter().try_for_each(|why| writeln!(out, "skipped {why}"))?;
        if !cases.is_empty() {
            let checker = own_checker(rules)?;
            for case in cases {
                verdicts.push(check_own(&checker, folder, case.clone(), args.bless, out)?);
            }
        }
    }
    let matching =
        args.filter.as_ref().map_or(String::new(), |filter| format!(" matching {filter:?}"));
    ensure!(!verdicts.is_empty(), "found no transcripts{matching} in {}", root.display());
    let failed = verdicts.iter().filter(|has_passed| !**has_passed).count();
    writeln!(out, "{} passed, {failed} failed", verdicts.len() - failed)?;
    Ok(failed == 0)
}

fn check_own(
    checker: &Checker,
    folder: &Folder,
    mut case: Case,
    bless: bool,
    out: &mut impl Write,
) -> Result<bool> {
    let title = folder.title(&case);
    if bless {
        let old = case.expected.take();
        case = checker.answer(case)?;
        if case.expected != old {
            case.save(&folder.path)?;
            writeln!(out, "blessed {title}")?;
        }
    }
    let failure = match case.expected {
        Some(_) => checker.check(&case)?.map(|failure| failure.to_string()),
        None => Some("there is no -expected.txt".to_owned()),
    };
    match &failure {
        Some(failure) => writeln!(out, "FAILED  {title}: {failure}")?,
        None => writeln!(out, "ok      {title}")?,
    }
    Ok(failure.is_none())
}

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use pvz_testkit::Case;

use crate::{programs::Leniency, workspace_root};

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
    #[arg(long, conflicts_with_all = ["dir", "program"])]
    bless: bool,
    /// Check this program and not pvz. It gets LEVEL SEED after its own arguments
    #[arg(long, value_name = "COMMAND")]
    program: Option<String>,
    #[command(flatten)]
    leniency: Leniency,
}

/// Says whether every case passed.
pub fn run(args: &Args, out: &mut impl Write) -> Result<bool> {
    let root =
        args.dir.clone().unwrap_or_else(|| workspace_root().join("pvz-cli/tests/transcripts"));
    let (mut passed, mut failed) = (0, 0);
    for folder in folders(&root)? {
        let folder_name = folder.file_name().unwrap_or_default().to_string_lossy();
        let rules = args.rules.as_deref().unwrap_or(&folder_name);
        // The project's own folders are each for one rule set, so there the flag selects.
        if args.dir.is_none() && !rules.eq_ignore_ascii_case(&folder_name) {
            continue;
        }
        let title = |case: &Case| format!("{folder_name}/{}", case.name);
        let mut cases = Case::load_all(&folder)?;
        cases.retain(|case| title(case).contains(args.filter.as_deref().unwrap_or("")));
        if cases.is_empty() {
            continue;
        }
        let checker = args.leniency.checker(args.program.as_deref(), rules)?;
        for mut case in cases {
            let title = title(&case);
            if args.bless {
                let old = case.expected.take();
                case = checker.answer(case)?;
                if case.expected != old {
                    case.save(&folder)?;
                    writeln!(out, "blessed {title}")?;
                }
            }
            if let Some(failure) = checker.check(&case)? {
                failed += 1;
                writeln!(out, "FAILED  {title}: {failure}")?;
            } else {
                passed += 1;
                writeln!(out, "ok      {title}")?;
            }
        }
    }
    let matching =
        args.filter.as_ref().map_or(String::new(), |filter| format!(" matching {filter:?}"));
    ensure!(passed + failed > 0, "found no transcripts{matching} in {}", root.display());
    writeln!(out, "{passed} passed, {failed} failed")?;
    Ok(failed == 0)
}

/// A folder, and those directly in it.
fn folders(root: &Path) -> Result<Vec<PathBuf>> {
    let context = || format!("cannot read {}", root.display());
    let mut folders = vec![root.canonicalize().with_context(context)?];
    for entry in fs::read_dir(root).with_context(context)? {
        folders.extend(Some(entry?.path()).filter(|path| path.is_dir()));
    }
    folders[1..].sort();
    Ok(folders)
}

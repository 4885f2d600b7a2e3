//! `pvz export` and `pvz import`.

use std::{
    fs,
    path::{Path, PathBuf},
};

use clap::ValueHint;
use pvz_commands::{
    Profile, printable,
    transfer::{self, MAX_EXPORT_BYTES},
};

use crate::{
    disk::{Disk, drafts, files, home},
    failure::Failure,
    library::Library,
    output,
};

#[derive(Debug, clap::Args)]
pub struct ExportArgs {
    /// The file to write, or - for standard output
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

#[derive(Debug, clap::Args)]
pub struct ImportArgs {
    /// An export from pvz or from the browser game, a progress.json, records.json, daily.json or runs.json
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,
}

pub fn export(ExportArgs { file, force }: &ExportArgs) -> Result<(), Failure> {
    let refusal = |why: &str| Failure::Other(format!("Cannot write {}: {why}", name(file)));
    let (text, report) = transfer::export(&Profile::read(&Disk::default()), &Disk::default())?;
    if file == Path::new("-") {
        return output::conclude(vec![text.trim_end().to_owned()], &report.failures);
    }
    match fs::metadata(file) {
        Ok(found) if !found.is_file() => return Err(refusal("it is not a regular file")),
        Ok(found) if found.len() == 0 => {}
        Ok(_) if !force => return Err(refusal("it exists, and only --force replaces it")),
        // It may be the only copy of what is missing here.
        Ok(_) if report.is_empty() || !report.failures.is_empty() => {
            report.failures.iter().for_each(|failure| output::complain(failure));
            return Err(refusal("it may hold more than this export, so name another file"));
        }
        _ => {}
    }
    drafts::replace(file, &text).map_err(|error| refusal(&error.to_string()))?;
    output::conclude(vec![format!("Exported {report} to {}.", name(file))], &report.failures)
}

pub fn import(library: &Library, ImportArgs { file }: &ImportArgs) -> Result<(), Failure> {
    let refusal = |why: String| Failure::Other(format!("Cannot import {}: {why}", name(file)));
    let bytes = files::read(file, MAX_EXPORT_BYTES).map_err(|error| refusal(error.to_string()))?;
    let bytes = bytes.ok_or_else(|| refusal("there is no such file".into()))?;
    let report = transfer::import(&Disk::default(), &library.all(), &name(file), &bytes)?;
    let mut lines = vec![format!("Added {report}.")];
    if report.scenarios > 0 {
        lines.push(format!("Your scenarios are in {}", name(&home::scenarios_dir()?)));
    }
    output::conclude(lines, &report.failures)
}

fn name(path: &Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}

//! `pvz export` and `pvz import`.

use std::{
    fs,
    path::{Path, PathBuf},
};

use clap::ValueHint;
use pvz_commands::{
    printable,
    transfer::{self, MAX_EXPORT_BYTES, Report},
};

use crate::{
    disk::{Disk, drafts, files, home},
    failure::Failure,
    output,
};

#[derive(Debug, clap::Args)]
pub struct ExportArgs {
    /// The file to write
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

#[derive(Debug, clap::Args)]
pub struct ImportArgs {
    /// An export from pvz or from the browser game, a progress.json, records.json or daily.json
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,
}

pub fn export(ExportArgs { file, force }: &ExportArgs) -> Result<(), Failure> {
    let refusal = |why: String| Failure::Other(format!("Cannot write {}: {why}", name(file)));
    match fs::metadata(file) {
        Ok(found) if !found.is_file() => return Err(refusal("it is not a regular file".into())),
        Ok(found) if found.len() > 0 && !force => {
            return Err(refusal("it exists, and only --force replaces it".into()));
        }
        _ => {}
    }
    let (text, report) = transfer::export(&Disk::new(false))?;
    drafts::replace(file, &text).map_err(|error| refusal(error.to_string()))?;
    conclude(vec![format!("Exported {report} to {}.", name(file))], &report)
}

pub fn import(ImportArgs { file }: &ImportArgs) -> Result<(), Failure> {
    let refusal = |why: String| Failure::Other(format!("Cannot import {}: {why}", name(file)));
    let bytes = files::read(file, MAX_EXPORT_BYTES).map_err(|error| refusal(error.to_string()))?;
    let bytes = bytes.ok_or_else(|| refusal("there is no such file".into()))?;
    let report = transfer::import(&Disk::new(false), &name(file), &bytes)?;
    let mut lines = vec![format!("Added {report}.")];
    if report.scenarios > 0 {
        lines.push(format!("Your scenarios are in {}", name(&home::scenarios_dir()?)));
    }
    conclude(lines, &report)
}

fn conclude(lines: Vec<String>, report: &Report) -> Result<(), Failure> {
    report.failures.iter().for_each(|failure| output::complain(failure));
    output::print_lines(lines)?;
    if report.failures.is_empty() { Ok(()) } else { Err(Failure::Status(1)) }
}

fn name(path: &Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}

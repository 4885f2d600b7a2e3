//! Writes what people download.

mod archive;
mod page;
mod program;
mod wheel;

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::Result;
use clap::ValueEnum;
use sha2::{Digest, Sha256};

use crate::{web::Toolchain, workspace_root};

const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Write only these parts [default: all]
    #[arg(long, value_delimiter = ',')]
    only: Vec<Part>,
    /// Fail if a part has to be skipped
    #[arg(long)]
    strict: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Part {
    Linux,
    Windows,
    Page,
    Wheel,
}

/// What came of a part. A tool that is missing is no error, but a build that fails is one.
enum Made {
    Written,
    Skipped(anyhow::Error),
}

/// Says whether all that had to be written was.
pub fn run(args: &Args, out: &mut impl Write) -> Result<bool> {
    let folder = workspace_root().join("target/dist");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;

    let mut skipped = Vec::new();
    for part in
        Part::value_variants().iter().filter(|it| args.only.is_empty() || args.only.contains(it))
    {
        let (what, made) = match part {
            Part::Linux => ("the program for Linux", program::for_linux(&folder, out)?),
            Part::Windows => ("the program for Windows", program::for_windows(&folder)?),
            Part::Page => ("the page and its site", page::write(&folder, out)?),
            Part::Wheel => ("the wheel", wheel::write(&folder)?),
        };
        if let Made::Skipped(why) = made {
            skipped.push(format!("Skipped {what}: {why}."));
        }
    }
    for file in write_checksums(&folder)? {
        writeln!(
            out,
            "Wrote {} ({} kB).",
            file.display(),
            fs::metadata(&file)?.len().div_ceil(1000)
        )?;
    }
    skipped.iter().try_for_each(|line| writeln!(out, "{line}"))?;
    Ok(skipped.is_empty() || !args.strict)
}

pub fn print_notices(part: Part, out: &mut impl Write) -> Result<()> {
    let notices = match part {
        Part::Linux => program::notices(&program::musl_target()),
        Part::Windows => program::notices(program::WINDOWS_TARGET),
        Part::Page => Toolchain::find()?.notices(),
        Part::Wheel => wheel::notices(),
    };
    Ok(write!(out, "{}", notices?)?)
}

/// Writes `SHA256SUMS` as `sha256sum` does, and returns every file of the folder.
fn write_checksums(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files: Vec<PathBuf> =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
    files.sort();
    let mut lines = String::new();
    for file in &files {
        let sum: String =
            Sha256::digest(fs::read(file)?).iter().map(|it| format!("{it:02x}")).collect();
        lines += &format!("{sum}  {}\n", file.file_name().unwrap_or_default().display());
    }
    files.push(folder.join("SHA256SUMS"));
    fs::write(folder.join("SHA256SUMS"), lines)?;
    Ok(files)
}

#[cfg(test)]
mod tests {
    #[test]
    fn checksums_are_as_sha256sum_writes_them() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("a b.zip"), "abc").unwrap();
        let files = super::write_checksums(folder.path()).unwrap();
        assert_eq!(
            std::fs::read_to_string(&files[1]).unwrap(),
            "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  a b.zip\n"
        );
    }
}

//! `pvz-gym`, for every Python that it supports on this system.

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};

use super::Made;
use crate::{
    shell::{output, watch},
    workspace_root,
};

pub fn write(folder: &Path) -> Result<Made> {
    let scratch = workspace_root().join("target/dist-build");
    let maturin = match install_maturin(&scratch.join("python")) {
        Ok(programs) => programs.join("maturin"),
        Err(why) => return Ok(Made::Skipped(why)),
    };
    let mut build = Command::new(maturin);
    build.current_dir(workspace_root().join("frontends/pvz-python"));
    build.args(["build", "--release", "--locked", "--strip", "--out"]).arg(folder);
    watch(build.env("CARGO_TARGET_DIR", scratch.join("target"))).map(|()| Made::Written)
}

/// Installs it in a virtual environment, and returns the folder of that one's programs.
fn install_maturin(environment: &Path) -> Result<PathBuf> {
    let (python, programs) = if cfg!(windows) { ("python", "Scripts") } else { ("python3", "bin") };
    let programs = environment.join(programs);
    output(Command::new(python).args(["-m", "venv"]).arg(environment))
        .with_context(|| format!("{python} is not on the path, or has no venv"))?;
    output(Command::new(programs.join("pip")).args(["install", "--quiet", "maturin>=1.9.4,<2"]))
        .context("pip cannot install maturin")?;
    Ok(programs)
}

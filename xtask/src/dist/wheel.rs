//! `pvz-gym`, for every Python that it supports on this system.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};

use super::Made;
use crate::{
    licences::{self, Build},
    shell::{output, watch},
    tools::sysroot,
    workspace_root,
};

pub fn notices() -> Result<String> {
    let host = output(Command::new("rustc").args(["--print", "host-tuple"]))?;
    let (target, sysroot) = (host.trim(), &sysroot()?);
    Build {
        package: "pvz-python",
        features: "pvz-python/python",
        target,
        is_static: false,
        sysroot,
    }
    .notices()
}

pub fn write(folder: &Path) -> Result<Made> {
    let scratch = workspace_root().join("target/dist-build");
    let maturin = match install_maturin(&scratch.join("python")) {
        Ok(programs) => programs.join("maturin"),
        Err(why) => return Ok(Made::Skipped(why)),
    };
    // maturin takes licences only from the package's own folder.
    let package = workspace_root().join("frontends/pvz-python");
    let file = package.join(licences::FILE);
    fs::write(&file, notices()?)?;
    let mut build = Command::new(maturin);
    build.current_dir(package).env("CARGO_TARGET_DIR", scratch.join("target"));
    let built =
        watch(build.args(["build", "--release", "--locked", "--strip", "--out"]).arg(folder));
    fs::remove_file(file)?;
    built.map(|()| Made::Written)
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

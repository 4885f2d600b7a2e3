//! The programs that chores need, which are installed if they are missing.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};

use crate::shell::{output, watch};

/// The Windows target that can be built on other systems, and its compiler.
pub const WINDOWS: &str = "x86_64-pc-windows-gnu";
pub const MINGW: &str = "x86_64-w64-mingw32-gcc";

const FONTS: &str = "fonts-dejavu-core";

/// One of these programs on the path, or else the one in these packages of Debian's.
pub fn debian(names: &[&str], packages: &[&str]) -> Result<PathBuf> {
    if let Some(found) = on_path(names) {
        return Ok(found);
    }
    let advice = || format!("cannot find or install {}: put it on the path", names[0]);
    let apt = || {
        let mut apt = Command::new("apt-get");
        apt.env("DEBIAN_FRONTEND", "noninteractive").arg("-qq");
        apt
    };
    watch(apt().arg("update")).with_context(advice)?;
    watch(apt().args(["install", "-y", "--no-install-recommends", FONTS]).args(packages))
        .with_context(advice)?;
    on_path(names).with_context(advice)
}

/// Debian has no package of it, so it comes from conda-forge or else from crates.io.
pub fn geckodriver() -> Result<PathBuf> {
    const NAME: &str = "geckodriver";
    let prefix = cache()?.join("pvz").join(NAME);
    let own = prefix.join("bin").join(NAME);
    if let Some(found) = on_path(&[NAME]).or_else(|| own.is_file().then(|| own.clone())) {
        return Ok(found);
    }
    let create = ["create", "-q", "-y", "-c", "conda-forge", NAME, "-p"];
    watch(Command::new("micromamba").args(create).arg(&prefix))
        .or_else(|_| watch(Command::new("cargo").args(["install", NAME, "--root"]).arg(&prefix)))
        .context("cannot find or install geckodriver: put it on the path")?;
    Ok(own)
}

/// The folder of the Rust in use.
pub fn sysroot() -> Result<PathBuf> {
    Ok(output(Command::new("rustc").args(["--print", "sysroot"]))?.trim().into())
}

pub fn has_target(sysroot: &Path, target: &str) -> bool {
    sysroot.join("lib/rustlib").join(target).is_dir()
}

/// Has rustup install a target, unless the Rust in use has it.
pub fn add_target(target: &str) -> Result<()> {
    if !has_target(&sysroot()?, target) {
        output(Command::new("rustup").args(["target", "add", target]))
            .with_context(|| format!("rustup cannot install the target {target}"))?;
    }
    Ok(())
}

pub fn cache() -> Result<PathBuf> {
    let usual = || Some(env::home_dir()?.join(".cache"));
    env::var_os("XDG_CACHE_HOME").map(PathBuf::from).or_else(usual).context("no home folder")
}

pub fn on_path(names: &[&str]) -> Option<PathBuf> {
    let path = env::var_os("PATH")?;
    let in_folder = |folder: PathBuf| names.iter().map(move |name| folder.join(name));
    env::split_paths(&path).flat_map(in_folder).find(|file| file.is_file())
}

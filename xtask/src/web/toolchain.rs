//! Finding a Rust that can compile for the browser.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};

use crate::{
    licences::Build,
    shell::output,
    tools::{add_target, cache, has_target, sysroot},
    workspace_root,
};

pub const TARGET: &str = "wasm32-unknown-unknown";
/// What `.ci/other-systems` installs too, in the same place, so that either finds the other's.
const FALLBACK_VERSION: &str = "1.96.0";
const FALLBACK_TARGETS: [&str; 3] = ["x86_64-pc-windows-msvc", "aarch64-apple-darwin", TARGET];

/// The toolchain in use, or else one from conda-forge.
pub struct Toolchain {
    prefix: Option<PathBuf>,
}

impl Toolchain {
    /// Installs the target if need be.
    pub fn find() -> Result<Self> {
        if has_target(&sysroot()?, TARGET) {
            return Ok(Self { prefix: None });
        }
        let prefix = cache()?.join(format!("pvz/rust-{FALLBACK_VERSION}"));
        if !has_target(&prefix, TARGET) {
            if add_target(TARGET).is_ok() {
                return Ok(Self { prefix: None });
            }
            install(&prefix).with_context(|| {
                format!("neither rustup nor micromamba could install the {TARGET} target")
            })?;
        }
        Ok(Self { prefix: Some(prefix) })
    }

    /// The licences of all that it links into the page.
    pub fn notices(&self) -> Result<String> {
        let sysroot = &self.prefix.clone().map_or_else(sysroot, Ok)?;
        Build { package: "pvz-web", features: "", target: TARGET, is_static: false, sysroot }
            .notices()
    }

    /// A cargo command on `pvz-web`, for the browser. One profile lets all share their macros.
    pub fn cargo(&self, subcommand: &str) -> Result<Command> {
        let mut cargo = Command::new("cargo");
        if let Some(prefix) = &self.prefix {
            let path = env::var_os("PATH").unwrap_or_default();
            let folders = [prefix.join("bin")].into_iter().chain(env::split_paths(&path));
            cargo.env("PATH", env::join_paths(folders)?);
        }
        cargo.current_dir(workspace_root()).env("CARGO_TARGET_DIR", super::build_folder());
        cargo.args([subcommand, "--locked", "--package", "pvz-web", "--target", TARGET]);
        cargo.args(["--profile", "web"]);
        Ok(cargo)
    }
}

fn install(prefix: &Path) -> Result<String> {
    let targets = FALLBACK_TARGETS.map(|target| format!("rust-std-{target}={FALLBACK_VERSION}"));
    let mut micromamba = Command::new("micromamba");
    micromamba.args(["create", "-q", "-y", "-c", "conda-forge", "-p"]).arg(prefix);
    output(micromamba.arg(format!("rust={FALLBACK_VERSION}")).args(targets))
}

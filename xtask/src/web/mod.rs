//! Builds and tests the browser game.

mod browser_tests;
mod toolchain;

use std::{
    env, fs,
    io::Write,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};
pub use browser_tests::{TestArgs, test, test_engines};
use toolchain::TARGET;
pub use toolchain::Toolchain;

use crate::{
    licences,
    shell::{cargo_in, watch},
    workspace_root,
};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Open the page in a browser
    #[arg(long)]
    open: bool,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<()> {
    let page = build(&Toolchain::find()?, out)?;
    if args.open { open(&page) } else { Ok(()) }
}

/// Writes the page, with its site in a folder beside it, and returns its path.
pub fn build(toolchain: &Toolchain, out: &mut impl Write) -> Result<PathBuf> {
    // Only here is it a cdylib, so that no other build links one.
    watch(toolchain.cargo("rustc")?.args(["--crate-type", "cdylib"]))?;

    let folder = workspace_root().join("target/web");
    fs::create_dir_all(&folder)?;
    let page = folder.join("index.html");
    let notices = build_folder().join(licences::FILE);
    fs::write(&notices, toolchain.notices()?)?;
    let mut bundle = bundler("run");
    bundle.arg(build_folder().join(TARGET).join("web/pvz_web.wasm")).arg(notices);
    watch(bundle.arg(crate_folder().join("assets")).arg(&folder))?;
    writeln!(out, "Wrote {} ({} kB).", page.display(), fs::metadata(&page)?.len() / 1000)?;
    writeln!(out, "Wrote {}, to host as an app.", folder.join("site").display())?;
    Ok(page)
}

/// A cargo command on the program that joins the page.
fn bundler(subcommand: &str) -> Command {
    let mut cargo = cargo_in(workspace_root());
    cargo.args([subcommand, "--locked", "--package=bundle-web", "--features=tool"]);
    cargo
}

fn open(page: &Path) -> Result<()> {
    let opener = match env::consts::OS {
        "macos" => "open",
        "windows" => "explorer",
        _ => "xdg-open",
    };
    let opened = Command::new(opener).arg(page).spawn();
    opened.map(drop).with_context(|| format!("cannot run {opener}, so open the file yourself"))
}

fn crate_folder() -> PathBuf {
    workspace_root().join("frontends/pvz-web")
}

/// Apart from the usual one, since the compiler may be another.
fn build_folder() -> PathBuf {
    workspace_root().join("target/wasm")
}

//! Lints what only a browser runs, and drives the built page in Chromium.

use std::{env, io::Write, panic, path::PathBuf, process::Command, thread};

use anyhow::{Context, Result};

use super::{build, bundler, crate_folder, toolchain::Toolchain, watch};

const BROWSERS: [&str; 4] = ["chromium", "chromium-browser", "google-chrome", "chrome"];

#[derive(Debug, clap::Args)]
pub struct TestArgs {
    /// Arguments for `playwright test`, such as a file's name or `--grep TITLE`
    #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
    playwright: Vec<String>,
}

pub fn test(args: &TestArgs, out: &mut impl Write) -> Result<()> {
    // Downloads go on while the compiler works.
    let tools = thread::spawn(|| {
        watch(npm().args(["ci", "--no-audit", "--no-fund"])).context("the tests need Node.js")?;
        browser()
    });
    let page = lint_and_build(out);
    let (browser, page) = (tools.join().unwrap_or_else(|it| panic::resume_unwind(it))?, page?);

    watch(npm().args(["run", "lint"]))?;
    let mut tests = npm();
    tests.env("CHROMIUM", browser).env("PVZ_PAGE", page).env("PVZ_XTASK", env::current_exe()?);
    watch(tests.args(["test", "--"]).args(&args.playwright))
}

fn lint_and_build(out: &mut impl Write) -> Result<PathBuf> {
    let toolchain = Toolchain::find()?;
    // Linted in a build, the bundler shares its dependencies with the run that follows.
    let mut bundler_lint = bundler("rustc");
    bundler_lint.env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver");
    for mut clippy in [toolchain.cargo("clippy")?, bundler_lint] {
        watch(clippy.args(["--", "-D", "warnings"]))?;
    }
    build(&toolchain, out)
}

fn npm() -> Command {
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    npm.current_dir(crate_folder());
    npm
}

/// The browser that `CHROMIUM` names, or one on the path, or else Debian's.
fn browser() -> Result<PathBuf> {
    const ADVICE: &str = "cannot find or install Chromium: set CHROMIUM to its path";
    if let Some(known) = env::var_os("CHROMIUM").map(PathBuf::from).or_else(browser_on_path) {
        return Ok(known);
    }
    let apt = |args: &[&str]| {
        watch(
            Command::new("apt-get").env("DEBIAN_FRONTEND", "noninteractive").arg("-qq").args(args),
        )
    };
    apt(&["update"]).context(ADVICE)?;
    apt(&["install", "-y", "--no-install-recommends", "chromium", "fonts-dejavu-core"])
        .context(ADVICE)?;
    browser_on_path().context(ADVICE)
}

fn browser_on_path() -> Option<PathBuf> {
    let path = env::var_os("PATH")?;
    let in_folder = |folder: PathBuf| BROWSERS.map(|name| folder.join(name));
    env::split_paths(&path).flat_map(in_folder).find(|file| file.is_file())
}

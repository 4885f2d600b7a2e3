//! Lints what only a browser runs, and drives the built page in browsers.

use std::{env, io::Write, panic, path::PathBuf, process::Command, thread};

use anyhow::{Context, Result};

use super::{build, bundler, crate_folder, toolchain::Toolchain};
use crate::{shell::watch, tools};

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
        install_packages()?;
        browser()
    });
    let page = lint_and_build(out);
    let (browser, page) = (tools.join().unwrap_or_else(|it| panic::resume_unwind(it))?, page?);

    watch(npm().args(["run", "lint"]))?;
    let mut tests = npm();
    tests.env("CHROMIUM", browser).env("PVZ_PAGE", page).env("PVZ_XTASK", env::current_exe()?);
    watch(tests.args(["test", "--"]).args(&args.playwright))
}

/// It needs Linux, where WebKit has a driver that runs without Safari.
pub fn test_engines(out: &mut impl Write) -> Result<()> {
    let page = build(&Toolchain::find()?, out)?;
    install_packages()?;
    tools::debian(&["WebKitWebDriver"], &["webkit2gtk-driver"])?;
    let firefox = tools::debian(&["firefox-esr", "firefox"], &["firefox-esr"])?;
    let mut tests = Command::new(tools::debian(&["xvfb-run"], &["xvfb", "xauth"])?);
    tests.env("FIREFOX", firefox).env("GECKODRIVER", tools::geckodriver()?).env("PVZ_PAGE", page);
    watch(tests.current_dir(crate_folder()).args(["-a", "npm", "run", "test-engines"]))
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

fn install_packages() -> Result<()> {
    watch(npm().args(["ci", "--no-audit", "--no-fund"])).context("the tests need Node.js")
}

/// The browser that `CHROMIUM` names, or one on the path, or else Debian's.
fn browser() -> Result<PathBuf> {
    let named = env::var_os("CHROMIUM").map(|path| Ok(path.into()));
    named.unwrap_or_else(|| tools::debian(&BROWSERS, &["chromium"]))
}

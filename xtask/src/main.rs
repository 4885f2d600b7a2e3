//! Chores for the workspace, run as `cargo xtask`.

mod balance;
mod dist;
mod gen_transcripts;
mod licences;
mod mine;
mod package;
mod programs;
mod shell;
mod tools;
mod transcripts;
mod web;
mod windows;

use std::{
    ffi::OsString,
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use clap::Parser;

/// Chores for the pvz workspace
#[derive(Debug, Parser)]
#[command(name = "xtask", bin_name = "cargo xtask")]
enum Chore {
    /// Check pvz against transcripts
    TestTranscripts(transcripts::Args),
    /// Write generated games as a set of transcripts
    GenTranscripts(gen_transcripts::Args),
    /// Measure the balance of Adventure, and fail where a line does not hold
    Balance(balance::Args),
    /// Find puzzles, and print each as a line
    Mine(mine::Args),
    /// Prove that each puzzle of the ladder and of the year has one answer, and nothing idle
    Prove(mine::prove::Args),
    /// Check that the committed crates install, package and work outside the checkout
    CheckPackage,
    /// Build the browser game as one file, target/web/index.html, and as a site to host
    Web(web::Args),
    /// Build the browser game, lint it, and test it in Chromium
    TestWeb(web::TestArgs),
    /// Play a battle of the browser game in WebKit and in Firefox
    TestEngines,
    /// Build pvz for Windows and try it: on Windows itself, and elsewhere under Wine
    TestWindows(windows::Args),
    /// Write the downloads to target/dist: programs, the page, the wheel and their checksums
    Dist(dist::Args),
    /// Print the licences that go with a download, without building it
    Licences { part: dist::Part },
    /// Be pvz, so that the reference is always the code at hand
    #[command(hide = true, disable_help_flag = true)]
    Pvz {
        #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
        args: Vec<OsString>,
    },
}

fn main() -> ExitCode {
    let mut out = io::stdout();
    let has_passed = match Chore::parse() {
        Chore::TestTranscripts(args) => transcripts::run(&args, &mut out),
        Chore::GenTranscripts(args) => gen_transcripts::run(&args, &mut out).map(|()| true),
        Chore::Balance(args) => balance::run(&args, &mut out),
        Chore::Mine(args) => mine::run(&args, &mut out).map(|()| true),
        Chore::Prove(args) => mine::prove::run(&args, &mut out),
        Chore::CheckPackage => package::run(&mut out).map(|()| true),
        Chore::Web(args) => web::run(&args, &mut out).map(|()| true),
        Chore::TestWeb(args) => web::test(&args, &mut out).map(|()| true),
        Chore::TestEngines => web::test_engines(&mut out).map(|()| true),
        Chore::TestWindows(args) => windows::run(&args, &mut out).map(|()| true),
        Chore::Dist(args) => dist::run(&args, &mut out),
        Chore::Licences { part } => dist::print_notices(part, &mut out).map(|()| true),
        Chore::Pvz { args } => {
            return pvz_cli::run([OsString::from("pvz")].into_iter().chain(args));
        }
    };
    match has_passed {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn workspace_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the workspace")
}

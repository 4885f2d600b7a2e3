use std::{num::NonZeroU16, path::PathBuf, time::Duration};

use clap::ValueHint;
use pvz_check::Weights;

use crate::args::parse_seed;

const NOTES: &str = "\
Java, and every program of a class, runs in a sandbox where the system has one. A single --program \
runs with your rights.

The exit status is 0 if all passed, 1 if something failed, and 2 if the check could not be made.";

#[derive(Debug, clap::Args)]
#[command(after_help = NOTES)]
pub struct Args {
    /// The program to check. It gets LEVEL SEED after its own arguments [default: find, build and
    /// run the Java program]
    #[arg(long, value_name = "COMMAND", value_hint = ValueHint::CommandString)]
    pub program: Option<String>,
    /// Check Java, which is the default
    #[arg(long, hide = true, conflicts_with_all = ["program", "build"])]
    pub java: bool,
    /// Start a JVM for each case, which is slower and gives the same marks
    #[arg(long, conflicts_with = "program")]
    pub jvm_per_case: bool,
    /// The rule set [default: worked out from the expected files, or from what the programs print]
    #[arg(long = "rules", value_name = "NAME")]
    pub rule_set: Option<String>,
    /// Ignore spaces at the end of a line
    #[arg(long)]
    pub ignore_trailing_space: bool,
    /// The time limit for each case
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds)]
    pub timeout: Duration,
    /// How many programs to run at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = parse_jobs)]
    pub jobs: Option<NonZeroU16>,
    #[command(flatten, next_help_heading = "Cases")]
    pub cases: Cases,
    #[command(flatten, next_help_heading = "A class")]
    pub class: Class,
    #[command(flatten, next_help_heading = "The sandbox")]
    pub confinement: Confinement,
    #[command(flatten, next_help_heading = "Results")]
    pub results: Results,
}

#[derive(Debug, clap::Args)]
pub struct Cases {
    /// A folder of transcripts: NN-LEVEL_SEED-input.txt and NN-LEVEL_SEED-expected.txt
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub dir: Option<PathBuf>,
    /// Use only the transcripts whose "folder/name" contains this
    #[arg(long, value_name = "TEXT", requires = "dir")]
    pub filter: Option<String>,
    /// Start a transcript with this record.txt, as in 09=record-sample01.txt
    #[arg(long, value_name = "CASE=FILE", requires = "dir", value_parser = parse_record)]
    pub record: Vec<(String, PathBuf)>,
    /// How many generated games [default: 100, or none with --dir]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(0..=100_000))]
    pub games: Option<u32>,
    /// Which set of games; with no number, a fresh one [default: 0]
    #[arg(long, allow_negative_numbers = true, value_parser = parse_seed)]
    pub seed: Option<Option<i64>>,
    /// Put commands that must be refused into the games, which is the default
    #[arg(long, overrides_with_all = ["refusals", "no_refusals"])]
    pub refusals: bool,
    /// Try only valid commands
    #[arg(long, overrides_with_all = ["refusals", "no_refusals"])]
    pub no_refusals: bool,
    /// Judge only what the course confirms, which is the default
    #[arg(long, overrides_with_all = ["confirmed_only", "interpretations"])]
    pub confirmed_only: bool,
    /// Also judge this project's interpretations of unclear rules
    #[arg(long, overrides_with_all = ["confirmed_only", "interpretations"])]
    pub interpretations: bool,
    /// Let cases pass in spite of this cause, such as status-lines. Give it once for each
    #[arg(long, value_name = "CAUSE", value_delimiter = ',')]
    pub forgive: Vec<String>,
    /// Take this program's output as the truth, and not that of pvz
    #[arg(long, value_name = "COMMAND", value_hint = ValueHint::CommandString)]
    pub reference: Option<String>,
}

#[derive(Debug, clap::Args)]
pub struct Class {
    /// Check each folder or zip in this folder or zip as a submission. In a command, {} becomes its
    /// absolute path
    #[arg(long, value_name = "DIR|ZIP", value_hint = ValueHint::AnyPath)]
    pub each: Option<PathBuf>,
    /// Run this first, in a copy of the submission, which {} then names. {java} becomes its .java
    /// files, less any JUnit tests
    #[arg(long, value_name = "COMMAND", requires_all = ["each", "program"])]
    #[arg(value_hint = ValueHint::CommandString)]
    pub build: Option<String>,
    /// The time limit for each build
    #[arg(long, value_name = "SECONDS", default_value = "120", value_parser = parse_seconds)]
    pub build_timeout: Duration,
    /// Mark every submission again, also those that are unchanged since the last run
    #[arg(long, requires = "each")]
    pub fresh: bool,
}

#[derive(Debug, clap::Args)]
pub struct Confinement {
    /// Let programs read and run what is here, such as a toolchain in your home folder
    #[arg(long, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    pub allow: Vec<PathBuf>,
    /// Run the code with your own rights. Only for code that you trust
    #[arg(long)]
    pub no_sandbox: bool,
}

#[derive(Debug, clap::Args)]
pub struct Results {
    /// How much each topic counts in the grade, as in zombies=2,text=0.5 [default: 1 each]. The
    /// topics are zombies, suns, plants, explosions, commands, refusals, reset, records and text
    #[arg(long, value_name = "TOPIC=N,...")]
    pub weights: Option<Weights>,
    /// Fill in a copy of Moodle's offline grading worksheet, and write a zip of feedback beside it
    #[arg(long, value_name = "WORKSHEET", requires = "each", value_hint = ValueHint::FilePath)]
    pub moodle: Option<PathBuf>,
    /// Write a row for each submission, for a spreadsheet
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub csv: Option<PathBuf>,
    /// Write an Excel workbook: the marks, the rows to look at, and how common each cause is
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub xlsx: Option<PathBuf>,
    /// Report as JSON
    #[arg(long)]
    pub json: bool,
    /// Write a report and the shrunk cases here; with --each, in a folder for each submission
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub out: Option<PathBuf>,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds: &f64| (0.01..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("the limit is 0.01 to 3600 seconds")
}

fn parse_jobs(text: &str) -> Result<NonZeroU16, &'static str> {
    text.parse().ok().filter(|jobs: &NonZeroU16| jobs.get() <= 256).ok_or("it is from 1 to 256")
}

fn parse_record(text: &str) -> Result<(String, PathBuf), &'static str> {
    let (case, file) = text.split_once('=').ok_or("it is CASE=FILE, as in 09=record.txt")?;
    Ok((case.to_owned(), file.into()))
}

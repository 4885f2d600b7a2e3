//! `pvz check`, run as a teacher runs it, on a second implementation with deliberate faults.

mod arrival;
mod causes;
mod class;
mod defaults;
mod editions;
mod folders;
mod forgiving;
mod grades;
mod interpretations;
mod java;
mod moodle;
mod mutants;
mod options;
mod programs;
#[cfg(target_os = "linux")]
mod sandbox;

use std::{
    fs,
    path::PathBuf,
    process::{Command, Output},
};

use pvz_check::{Case, Checker, Program, Sandbox};
use pvz_core::Level;
use serde_json::Value;

const XTASK: &str = env!("CARGO_BIN_EXE_xtask");
const NAIVE: &str = env!("CARGO_BIN_EXE_naive-pvz");

/// A teacher's working directory.
struct Desk(tempfile::TempDir);

struct Ran {
    code: i32,
    out: String,
    all: String,
}

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    /// Saves what `pvz` prints for some lines, parted by semicolons, as `FOLDER/LABEL-easy_25`.
    fn transcript(&self, title: &str, rules: &str, lines: &str, record: Option<&str>) {
        let (folder, label) = title.rsplit_once('/').unwrap();
        let mut case = Case::new(label, Level::Easy, 25, lines.replace(';', "\n") + "\n");
        case.record = record.map(Into::into);
        let pvz = Checker::new(Program::new(XTASK, ["pvz", "--rules", rules]));
        pvz.answer(case).unwrap().save(&self.path(folder)).unwrap();
    }

    fn command(&self, flags: &str, program: &str) -> Command {
        let mut command = Command::new(XTASK);
        command.current_dir(self.0.path()).args(["pvz", "check", "--program", program]);
        command.args(flags.split_whitespace());
        if !can_confine() && !flags.contains("--no-sandbox") {
            command.arg("--no-sandbox");
        }
        if !flags.contains("--timeout") {
            // A busy machine must not turn a slow run into a hang.
            command.args(["--timeout", "600"]);
        }
        command
    }

    fn check(&self, flags: &str, program: &str) -> Ran {
        self.command(flags, program).output().unwrap().into()
    }
}

/// Where not, the tests of the sandbox have nothing to test, and the others do without it.
fn can_confine() -> bool {
    Sandbox::new([]).is_ok()
}

fn naive(args: &str) -> String {
    format!("'{NAIVE}' {args}")
}

fn pvz(rules: &str) -> String {
    format!("'{XTASK}' pvz --rules {rules}")
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let out = String::from_utf8(output.stdout).unwrap();
        let all = out.clone() + str::from_utf8(&output.stderr).unwrap();
        Self { code: output.status.code().unwrap(), out, all }
    }
}

impl Ran {
    #[track_caller]
    fn expect(&self, code: i32, parts: &[&str]) {
        assert_eq!(self.code, code, "{}", self.all);
        assert_has(&self.all, parts);
    }

    #[track_caller]
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).expect(&self.all)
    }

    /// The causes of the only submission.
    #[track_caller]
    fn causes(&self) -> Vec<String> {
        causes(&self.json()["submissions"][0])
    }
}

fn causes(submission: &Value) -> Vec<String> {
    let causes = submission["causes"].as_array().unwrap().iter();
    causes.map(|cause| cause["id"].as_str().unwrap().to_owned()).collect()
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(text.contains(part), "no {part:?} in:\n{text}"));
}

//! The chores, run as their users run them.

use std::{fs, path::Path, process::Command};

struct Ran {
    code: i32,
    text: String,
}

impl Ran {
    #[track_caller]
    fn expect(&self, code: i32, parts: &[&str]) {
        assert_eq!(self.code, code, "{}", self.text);
        parts
            .iter()
            .for_each(|part| assert!(self.text.contains(part), "no {part:?} in:\n{}", self.text));
    }
}

fn xtask(folder: &Path, words: &str) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    command.current_dir(folder).args(words.split(' '));
    let output = command.output().unwrap();
    Ran {
        code: output.status.code().unwrap(),
        text: String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    }
}

fn test_set() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    xtask(folder.path(), "gen-transcripts --rules course-3 --games 2 --out course-3")
        .expect(0, &["Wrote 2 games"]);
    folder
}

#[test]
fn the_projects_own_transcripts_pass_and_can_be_filtered() {
    xtask(Path::new("."), "test-transcripts")
        .expect(0, &["ok      standard/", "ok      outbreak/", " 0 failed"]);
    xtask(Path::new("."), "test-transcripts outbreak/01").expect(0, &["1 passed, 0 failed"]);
}

#[test]
fn finding_no_transcripts_is_a_failure() {
    let folder = tempfile::tempdir().unwrap();
    xtask(folder.path(), "test-transcripts --dir .").expect(2, &["found no transcripts"]);
    xtask(folder.path(), "test-transcripts nothing-like-it").expect(2, &["found no transcripts"]);
    xtask(folder.path(), "test-transcripts --dir gone").expect(2, &["cannot read gone"]);
}

#[test]
fn the_rule_set_is_the_folders_name_and_other_folders_are_never_blessed() {
    let folder = test_set();
    let run = |words| xtask(folder.path(), words);
    run("test-transcripts --dir course-3").expect(0, &["2 passed, 0 failed"]);
    run("test-transcripts --dir course-3 --rules course-2")
        .expect(1, &["in cycle 0", "\n-Score: 0", "0 passed, 2 failed"]);
    run("test-transcripts --dir course-3 --bless").expect(2, &["cannot be used with"]);
    fs::rename(folder.path().join("course-3"), folder.path().join("mine")).unwrap();
    run("test-transcripts --dir mine").expect(2, &["\"mine\" is not a rule set"]);
    run("gen-transcripts --rules standard --games 1 --out mine").expect(2, &["holds a different"]);
}

#[test]
fn what_cannot_be_run_is_skipped() {
    let folder = test_set();
    let path = |name: &str| folder.path().join("p3").join(name);
    fs::rename(folder.path().join("course-3"), path("")).unwrap();
    fs::write(path("07-easy_1-expected.txt"), "").unwrap();
    fs::create_dir(path("variant")).unwrap();
    fs::write(path("variant/00-easy_1-input.txt"), "exit\n").unwrap();
    xtask(folder.path(), "test-transcripts --dir p3 --rules course-3")
        .expect(0, &["there is no -input.txt", "another variant", "2 passed"]);
}

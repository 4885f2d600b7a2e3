//! The chores, run as their users run them, on a second implementation and its faults.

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

fn xtask(folder: &Path, words: &str, program: Option<&str>) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    command.current_dir(folder).args(words.split(' '));
    if let Some(args) = program {
        command.arg("--program").arg(format!("'{}' {args}", env!("CARGO_BIN_EXE_naive-pvz")));
    }
    let output = command.output().unwrap();
    Ran {
        code: output.status.code().unwrap(),
        text: String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    }
}

fn test_set() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    xtask(folder.path(), "gen-transcripts --rules course-3 --games 2 --out course-3", None)
        .expect(0, &["Wrote 2 games"]);
    folder
}

#[test]
fn the_projects_own_transcripts_pass_and_can_be_filtered() {
    xtask(Path::new("."), "test-transcripts", None)
        .expect(0, &["ok      standard/", "ok      outbreak/", " 0 failed"]);
    xtask(Path::new("."), "test-transcripts outbreak/01", None).expect(0, &["1 passed, 0 failed"]);
}

#[test]
fn finding_no_transcripts_is_a_failure() {
    let folder = tempfile::tempdir().unwrap();
    xtask(folder.path(), "test-transcripts --dir .", None).expect(2, &["found no transcripts"]);
    xtask(folder.path(), "test-transcripts nothing-like-it", None)
        .expect(2, &["found no transcripts"]);
    xtask(folder.path(), "test-transcripts --dir gone", None).expect(2, &["cannot read gone"]);
}

#[test]
fn the_rule_set_is_the_folders_name_and_other_folders_are_never_blessed() {
    let folder = test_set();
    let run = |words| xtask(folder.path(), words, None);
    run("test-transcripts --dir course-3").expect(0, &["2 passed, 0 failed"]);
    run("test-transcripts --dir course-3 --rules course-2")
        .expect(1, &["in cycle 0", "\n-Score: 0", "0 passed, 2 failed"]);
    run("test-transcripts --dir course-3 --bless").expect(2, &["cannot be used with"]);
    fs::rename(folder.path().join("course-3"), folder.path().join("mine")).unwrap();
    run("test-transcripts --dir mine").expect(2, &["\"mine\" is not a rule set"]);
    run("gen-transcripts --rules standard --games 1 --out mine").expect(2, &["holds a different"]);
}

#[test]
fn what_cannot_be_run_is_skipped_and_another_program_needs_no_rule_set() {
    let folder = test_set();
    let path = |name: &str| folder.path().join("p3").join(name);
    fs::rename(folder.path().join("course-3"), path("")).unwrap();
    fs::write(path("07-easy_1-expected.txt"), "").unwrap();
    fs::create_dir(path("variant")).unwrap();
    fs::write(path("variant/00-easy_1-input.txt"), "exit\n").unwrap();
    xtask(folder.path(), "test-transcripts --dir p3 --rules course-3", None)
        .expect(0, &["there is no -input.txt", "another variant", "2 passed"]);
    xtask(folder.path(), "test-transcripts --dir p3", Some("course-3 none"))
        .expect(0, &["to be course-3", "there is no -input.txt", "2 passed"]);
}

#[test]
fn a_crash_a_hang_a_flood_and_a_wrong_line_are_told_apart() {
    let folder = test_set();
    let check = |flags: &str, fault| {
        xtask(
            folder.path(),
            &format!("test-transcripts --dir course-3{flags}"),
            Some(&format!("course-3 {fault}")),
        )
    };
    check("", "none").expect(0, &["2 passed"]);
    check("", "crlf").expect(0, &["2 passed"]);
    check("", "trim").expect(1, &["trailing-space", "only in space at the end"]);
    check(" --ignore-trailing-space", "trim").expect(0, &["2 passed"]);
    check("", "crash").expect(1, &["crash: ", "no such zombie", "  az "]);
    check(" --timeout 0.5", "hang").expect(1, &["hang: timed out after 500ms"]);
    check(" 000", "flood").expect(1, &["too much output"]);
}

#[test]
fn a_program_is_started_without_a_shell() {
    let folder = test_set();
    let ran = xtask(folder.path(), "test-transcripts --dir course-3 --program true;true", None);
    ran.expect(2, &["true;true"]);
}

#[test]
fn the_engine_agrees_with_a_second_implementation() {
    for rules in ["standard", "course-2", "course-3"] {
        let ran = xtask(
            Path::new("."),
            &format!("compare --rules {rules} --games 40"),
            Some(&format!("{rules} none")),
        );
        ran.expect(0, &["agree on all 40 games"]);
    }
}

#[test]
fn dead_objects_that_block_are_found_and_shrunk_to_a_case_that_shows_it() {
    let (folder, faulty) = (tempfile::tempdir().unwrap(), Some("course-2 dead-block"));
    let ran = xtask(folder.path(), "compare --rules course-2 --games 10 --out course-2", faulty);
    ran.expect(1, &["dead-block", "Expected:", "Found:", "Cell (", "cases are in course-2"]);
    let cases = pvz_check::Case::load_all(&folder.path().join("course-2")).unwrap();
    let commands = str::from_utf8(&cases[0].input).unwrap().lines().filter(|line| !line.is_empty());
    assert!(commands.count() <= 8, "{}", ran.text);
    xtask(folder.path(), "test-transcripts --dir course-2", faulty).expect(1, &["dead-block"]);
    xtask(folder.path(), "test-transcripts --dir course-2", None).expect(0, &["1 passed"]);
}

#[test]
fn compare_reports_a_crash_and_a_hang_as_such() {
    let folder = tempfile::tempdir().unwrap();
    let compare = |seconds: f64, fault| {
        let words = format!("compare --rules course-2 --games 3 --out out --timeout {seconds}");
        xtask(folder.path(), &words, Some(fault))
    };
    compare(60.0, "course-2 crash").expect(1, &["crash: ", "   1  az ", "   2  exit"]);
    compare(0.5, "course-2 hang").expect(1, &["hang: "]);
}

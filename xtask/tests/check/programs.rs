use pvz_check::{Case, Checker, Fault, Program};
use pvz_core::Level;

use crate::{Desk, NAIVE, XTASK, naive};

#[test]
fn relative_paths_among_the_arguments_work_and_other_words_stay() {
    let desk = Desk::new();
    for file in ["faults", "faults.txt", "bin/faults", "#1", "course-2/file"] {
        desk.write(file, "none");
    }
    for path in ["faults", "faults.txt", "bin/faults", "./bin/../faults", "#1"] {
        desk.check("--rules course-2 --games 1", &naive(&format!("course-2 @{path}")))
            .expect(0, &["1 passed"]);
    }
}

#[test]
fn a_crash_at_the_end_of_input_does_not_hide_an_earlier_wrong_line() {
    let pvz = Checker::new(Program::new(XTASK, ["pvz", "--rules", "course-2"]));
    let checker = |fault| Checker::new(Program::new(NAIVE, ["course-2", fault]));
    let case = pvz.answer(Case::new("1", Level::Easy, 25, "\naz 2 5 0\n\n")).unwrap();
    assert!(matches!(checker("none").check(&case).unwrap().unwrap().fault(), Fault::Crash(_)));

    let report = checker("step-early").check(&case).unwrap().unwrap().to_string();
    assert!(
        report.starts_with("wrong output at line") && report.contains("Later, crash"),
        "{report}"
    );
}

#[test]
fn running_out_of_input_after_going_wrong_is_no_cause_of_its_own() {
    let desk = Desk::new();
    desk.transcript("tests/1", "course-2", "az 2 1 0;;", None);
    assert_eq!(
        desk.check("--dir tests --rules course-2 --json", &naive("course-2 step-late")).causes(),
        ["step-late"]
    );
}

#[test]
#[cfg(unix)]
fn a_signal_ends_the_program_too() {
    use std::{
        fs,
        process::{Command, Stdio},
        thread,
        time::Duration,
    };

    let kill = |args: &str| {
        Command::new("sh").args(["-c", &format!("kill {args}")]).output().unwrap().status.success()
    };
    // Under nohup, the checker rightly ignores it as well.
    let heeds_hangups = !kill("-HUP $$");
    for signal in ["TERM"].into_iter().chain(heeds_hangups.then_some("HUP")) {
        let desk = Desk::new();
        let program = naive(&format!("course-2 'hang,pid:{}'", desk.path("id").display()));
        let mut command = desk.command("--rules course-2 --games 1 --timeout 60", &program);
        let checker = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let look = |_| {
            thread::sleep(Duration::from_millis(10));
            fs::read_to_string(desk.path("id")).ok().filter(|id| !id.is_empty())
        };
        let id = (0..6000).find_map(look).unwrap();
        assert!(kill(&format!("-{signal} {}", checker.id())));
        crate::Ran::from(checker.wait_with_output().unwrap()).expect(2, &["interrupted"]);
        assert!(!kill(&format!("-0 {id}")), "the program outlived SIG{signal}");
    }
}

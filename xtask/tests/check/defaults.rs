//! What the checker gets right with no flags.

use crate::{Desk, naive, pvz};

#[test]
fn refusals_are_tried_and_interpretations_are_not_judged_unless_the_last_flag_says_otherwise() {
    let check = |flags: &str, faults: &str| {
        let flags = format!("--rules course-3 --games 12 {flags}");
        Desk::new().check(&flags, &naive(&format!("course-3 {faults}")))
    };
    check("", "not-refused").expect(1, &["not-refused"]);
    check("--refusals --no-refusals", "not-refused").expect(0, &["with no refusals"]);
    check("--no-refusals --refusals --refusals", "not-refused").expect(1, &["not-refused"]);
    let open = "'No sun=>Nothing,Not enough=>Too few,Incorrect=>Wrong'";
    check("", open).expect(0, &["12 passed", "Grade: 10.0"]);
    check("--interpretations --confirmed-only", open).expect(0, &["12 passed"]);
    check("--confirmed-only --interpretations", open)
        .expect(1, &["with interpretations", "refusal-text", "this project's interpretation"]);
    check("", "already=>once").expect(1, &["a second catch"]);
}

#[test]
fn the_edition_is_worked_out_from_what_a_program_prints_in_any_words() {
    let garbled = "─=>?,Sun coins=>Monedas,Number of cycles=>Ciclo,print the=>muestra,step-early";
    for rules in ["course-1", "course-2", "course-3", "course-2026-2", "course-2026-3"] {
        let took = format!("Took the rule set to be {rules}, from what the program prints.");
        let check = |faults| Desk::new().check("--games 1", &naive(&format!("{rules} '{faults}'")));
        check("none").expect(0, &[&took]);
        check(garbled).expect(1, &[&took]);
    }
    Desk::new().check("--games 1", &pvz("outbreak")).expect(0, &["to be outbreak"]);
    Desk::new()
        .check("--games 1", &naive("course-2 never-starts"))
        .expect(1, &["No program shows a board, so took the latest assignment, course-2026-3."]);
}

#[test]
fn a_class_has_one_edition_and_rules_that_look_wrong_are_pointed_out() {
    let desk = Desk::new();
    for (name, faults) in
        [("ada", "as:course-2"), ("bob", "none"), ("cy", "never-starts"), ("dee", "trim")]
    {
        desk.write(&format!("class/{name}/faults"), faults);
    }
    let program = naive("course-3 @{}/faults");
    let parts = [
        "to be course-3, from what 2 of the first 3 programs print",
        "  ada\n    It prints like course-2, another assignment.",
    ];
    desk.check("--games 2 --each class", &program).expect(1, &parts);
    desk.write("class/cy/faults", "none");
    desk.check("--games 2 --each class --rules course-2026-3", &program).expect(
        1,
        &["Most print like course-3. If that is the assignment, mark them with --rules course-3."],
    );
    desk.check("--games 2 --rules course-2", &naive("course-2026-2 none"))
        .expect(1, &["check it with --rules course-2026-2."]);
}

#[test]
fn a_case_that_runs_out_of_time_is_tried_again_alone() {
    let desk = Desk::new();
    let program = naive(&format!("course-2 'slow-once:{}'", desk.path("was-slow").display()));
    desk.check("--rules course-2 --games 3 --timeout 3", &program).expect(0, &["3 passed"]);
    assert!(desk.path("was-slow").exists());
}

#[test]
fn feedback_with_no_cases_in_it_has_the_games_played() {
    let (desk, program) = (Desk::new(), naive("course-1 none"));
    desk.check("--games 2 --out feedback", &program).expect(0, &["2 passed"]);
    desk.check("--dir feedback", &program).expect(0, &["left no cases in feedback", "100 passed"]);
    desk.check("--dir feedback --games 2", &naive("course-1 step-early"))
        .expect(1, &["step-early"]);
}

#[test]
fn a_slip_that_one_long_case_shows_is_named_only_if_a_short_input_shows_it_too() {
    let desk = Desk::new();
    let defence = "cp p 0 0;cp p 0 1;cp p 0 2;cp p 0 3;cp p 1 0;cp p 1 1;cp p 1 2;cp p 1 3";
    let lines = format!("{defence};{}az 1 4 0;az 1 5 0;;;;;;;exit", "help;".repeat(20));
    desk.transcript("tests/1", "course-2", &lines, None);
    let causes = |fault: &str| {
        desk.check("--dir tests --interpretations --json", &naive(&format!("course-2 {fault}")))
            .causes()
    };
    assert_eq!(causes("pea-pierces"), ["pea-pierces"]);
    assert_eq!(causes("pea-pierces,only-after-help"), ["zombie-endurance"]);
}

#[test]
fn the_table_aligns_wide_and_long_names() {
    let desk = Desk::new();
    for name in ["王小明", "Jose\u{301}", &"é".repeat(50)] {
        desk.write(&format!("class/{name}/faults"), "none");
    }
    let long = format!("\n{}…   10.0 ", "é".repeat(39));
    let rows = [format!("\n王小明{:34}   10.0 ", ""), format!("{:36}   10.0 ", ""), long];
    desk.check("--games 1 --each class", &naive("course-1 @{}/faults"))
        .expect(0, &rows.each_ref().map(String::as_str));
}

#[test]
#[cfg(unix)]
fn a_kept_mark_is_dropped_when_a_script_of_the_teachers_changes() {
    let desk = Desk::new();
    desk.write("class/ada/Main.java", "none");
    let check = |build: &str, faults: &str| {
        desk.write("build.sh", build);
        desk.write("run.sh", format!("exec \"$1\" course-2 {faults} \"$3\" \"$4\""));
        let program = format!("sh run.sh {}", naive("{}"));
        let mut command =
            desk.command("--rules course-2 --games 2 --each class --csv marks.csv", &program);
        let build = format!("sh '{}'", desk.path("build.sh").display());
        let ran = crate::Ran::from(command.args(["--build", &build]).output().unwrap());
        (ran.code, ran.out.contains("Kept 1"))
    };
    assert_eq!(check("true", "none"), (0, false));
    assert_eq!(check("true", "none"), (0, true));
    assert_eq!(check("true", "trim"), (1, false));
    assert_eq!(check("true", "none"), (0, false));
    assert_eq!(check("false", "none"), (1, false));
}

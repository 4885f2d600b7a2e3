//! No mark rests on a point that the course leaves open.

use serde_json::Value;

use crate::{
    Desk,
    causes::{alone, assert_named},
    naive,
};

fn mark(desk: &Desk, rules: &str, flags: &str, faults: &str) -> Value {
    let flags = format!("--rules {rules} --json {flags}");
    desk.check(&flags, &naive(&format!("{rules} '{faults}'"))).json()["submissions"][0].take()
}

#[test]
fn each_other_interpretation_is_named_as_one_and_costs_nothing_by_default() {
    let desk = Desk::new();
    let defence =
        (0..12).map(|tile| format!("cp p {} {};", tile / 4, tile % 4)).collect::<String>();
    let games = [
        "az 2 6 0;az 0 7 0;cp p 0 0;cp p 1 0;cp p 2 0;exit".to_owned(),
        "cp p 0 1;az 3 5 1;az 2 6 1;;;cp p 1 1;exit".to_owned(),
        "cp c 3 0;az 2 4 0;;exit".to_owned(),
        "cp c 3 0;az 2 5 1;;exit".to_owned(),
        "cp c 7 0;az 1 8 1;;exit".to_owned(),
        "cp c 0 1;az 2 0 0;;;;;exit".to_owned(),
        defence + &"az 1 8 0;;;;;".repeat(20) + "exit",
    ];
    for (number, lines) in games.iter().enumerate() {
        desk.transcript(&format!("tests/{number}"), "course-3", lines, None);
    }
    let interpretations = alone(
        "dead-take-hits dead-shield cherry-at-once blast-misses-column-8 blast-spares-own-tile
         blast-hits-escaped blast-undoes-loss win-ignores-added",
    );
    for mark in assert_named(&desk, "--dir tests --games 6", &interpretations) {
        assert_eq!(mark["causes"][0]["is_reading"], true);
        assert_eq!(mark["failed_on_readings"], mark["failed"]);
    }
    desk.transcript("tests/plain", "course-3", ";;exit", None);
    let blameless: Vec<_> = interpretations.iter().map(|(fault, _)| (*fault, "")).collect();
    let marks =
        assert_named(&desk, "--dir tests --games 20 --refusals --confirmed-only", &blameless);
    assert!(marks.iter().all(|mark| mark["grade"] == 10.0));
}

#[test]
fn a_program_with_every_other_interpretation_loses_nothing_by_default() {
    let later = "peas-hit-the-dead-too,cherry-at-once,blast-misses-column-8,blast-undoes-loss,\
                 win-ignores-added";
    let editions = [
        (
            "course-1",
            "dead-block,dead-take-hits,blocked-step-lost,no-bite-after-step,no-number-unchecked"
                .into(),
        ),
        ("course-3", format!("{later},blast-spares-own-tile,empty-catch-counts,too-many-accepted")),
        (
            "course-2026-3",
            format!("{later},dead-block,blast-hits-one,record-on-reset,bad-reset-accepted"),
        ),
    ];
    for (rules, faults) in editions {
        let [open, confirmed] = ["--games 12 --interpretations", "--games 30"]
            .map(|flags| mark(&Desk::new(), rules, flags, &faults));
        assert!(open["failed"] != 0 && open["failed_on_readings"] == open["failed"], "{open:#}");
        assert!(confirmed["passed"] == 30 && confirmed["grade"] == 10.0, "{confirmed:#}");
    }
}

#[test]
fn a_refusal_must_be_made_even_where_its_words_are_open() {
    let students = [
        ("Not enough suncoins=>Too poor,No sun in=>Nothing at", ""),
        ("[ERROR] Error: Not enough suncoins\n\n=>", ""),
        ("seed-error-shown", ""),
        ("not-refused", "not-refused"),
        ("tile-unchecked:a", "not-refused"),
    ];
    assert_named(&Desk::new(), "--games 12 --refusals --confirmed-only", &students);
}

#[test]
fn a_record_without_a_win_is_an_interpretation() {
    let fault = "record-without-win";
    let open = mark(&Desk::new(), "course-3", "--games 12 --interpretations --no-refusals", fault);
    assert_eq!(crate::causes(&open), [fault]);
    assert_eq!(open["failed_on_readings"], open["failed"]);
    let students =
        [(fault, ""), ("record-on-reset", ""), ("record-without-win,tie-is-record", "record")];
    assert_named(&Desk::new(), "--games 20 --confirmed-only", &students);
}

#[test]
fn a_student_who_checks_the_shrunk_case_gets_the_teachers_verdict() {
    for fault in ["peas-hit-the-dead-too", "dead-block", "blocked-pace-pauses", "life:Ez:6"] {
        let desk = Desk::new();
        let teachers = mark(
            &desk,
            "course-3",
            "--games 40 --interpretations --no-refusals --out feedback",
            fault,
        );
        let students = mark(&desk, "course-3", "--dir feedback --interpretations", fault);
        let is_interpretation = fault.starts_with("peas");
        for mark in [&teachers, &students] {
            assert!(mark["failed"] != 0, "{fault}");
            assert_eq!(mark["failed_on_readings"] == mark["failed"], is_interpretation, "{mark:#}");
        }
        assert_eq!(crate::causes(&teachers), crate::causes(&students));
        assert!(
            !is_interpretation || crate::causes(&teachers).iter().all(|it| it == "dead-take-hits")
        );
    }
}

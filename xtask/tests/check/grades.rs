//! The grade and its topics. `mutants.rs` tests them on every known mistake.

use serde_json::{Value, json};

use crate::{Desk, assert_has, naive};

fn mark(flags: &str, faults: &str) -> Value {
    let flags = format!("--rules course-3 --games 12 --json {flags}");
    Desk::new().check(&flags, &naive(&format!("course-3 '{faults}'"))).json()["submissions"][0]
        .take()
}

fn topics_below_10(mark: &Value) -> Vec<&str> {
    let topics = mark["topics"].as_object().unwrap().iter();
    topics.filter(|(_, score)| **score != 10.0).map(|(topic, _)| topic.as_str()).collect()
}

#[test]
fn a_mistake_lowers_its_own_topic_though_it_spoils_every_game() {
    for (fault, topic) in [
        ("step-early", "zombies"),
        ("sun-row-first", "suns"),
        ("life:WN:8", "plants"),
        ("chain-waits", "explosions"),
        ("case-sensitive", "commands"),
        ("not-refused", "refusals"),
        ("reset-keeps-generator", "reset"),
        ("records-unsaved", "records"),
        ("Sun coins=>Monedas", "text"),
    ] {
        assert_eq!(topics_below_10(&mark("", fault)), [topic], "{fault}");
    }
}

#[test]
fn credit_needs_evidence() {
    for fault in ["never-starts", "never-starts-politely"] {
        let mark = mark("", fault);
        assert_eq!((&mark["grade"], topics_below_10(&mark).len()), (&json!(0.0), 9), "{mark:#}");
    }
    // These still print the banner, and end at `exit`.
    let earned = ["text", "commands"];
    for fault in ["only-draws", "only-refuses"] {
        let mark = mark("", fault);
        assert!(mark["grade"].as_f64().unwrap() < 1.0, "{mark:#}");
        let mut topics = mark["topics"].as_object().unwrap().iter();
        assert!(
            topics.all(|(topic, score)| earned.contains(&&**topic) || *score == 0.0),
            "{mark:#}"
        );
    }
}

#[test]
fn an_assignment_is_graded_on_the_topics_that_it_has() {
    let topics = |rules: &str, flags: &str| {
        let flags = format!("--rules {rules} --games 1 --json {flags}");
        let json = Desk::new().check(&flags, &naive(&format!("{rules} none"))).json();
        assert_eq!(json["submissions"][0]["grade"], 10.0);
        Vec::from_iter(json["weights"].as_object().unwrap().keys().cloned()).join(" ")
    };
    assert_eq!(topics("course-1", ""), "commands plants refusals reset suns text zombies");
    assert_eq!(
        topics("standard", "--no-refusals"),
        "commands explosions plants reset suns text zombies"
    );
}

#[test]
fn the_teacher_sets_the_weights() {
    assert_eq!(mark("--weights text=0", "trim")["grade"], 10.0);
    let heavy = mark("--weights text=8", "trim");
    let [grade, text] = [&heavy["grade"], &heavy["topics"]["text"]].map(|it| it.as_f64().unwrap());
    assert!(text < 8.0 && (grade - (text + 10.0) / 2.0).abs() <= 0.1, "{heavy:#}");
    let none = "zombies=0,suns=0,plants=0,commands=0,refusals=0,reset=0,text=0";
    for (weights, why) in
        [("colour=1", "the topics are"), ("text=-1", "from 0"), (none, "no topic")]
    {
        let flags = format!("--rules course-1 --games 1 --weights {weights}");
        Desk::new().check(&flags, &naive("course-1 none")).expect(2, &[why]);
    }
}

#[test]
fn what_is_forgiven_or_what_the_reference_does_costs_nothing() {
    let faults = "step-early,cost:S:25,count-score,Sun coins=>Monedas";
    let forgiven = mark("--forgive step-early,wrong-cost,count-score,status-lines", faults);
    assert_eq!(forgiven["grade"], 10.0, "{forgiven:#}");
    let (desk, program) = (Desk::new(), naive(&format!("course-3 '{faults}'")));
    let ran = desk.command("--games 3", &program).args(["--reference", &program]).output();
    crate::Ran::from(ran.unwrap()).expect(0, &["to be course-3", "Grade: 10.0 of 10"]);
}

#[test]
fn a_report_opens_with_the_topics_and_what_to_mend_first() {
    let desk = Desk::new();
    desk.check("--games 6 --out feedback", &naive("course-2 'Game over=>The end,step-late'"));
    let report = desk.read("feedback/report.txt");
    let (opening, rest) = report.split_once("\n1. step-late").expect(&report);
    assert_has(
        opening,
        &["Grade: ", "  explosions  10.0\n", "Mend first: step-late (1 below). A zombie"],
    );
    assert_has(
        rest,
        &["For zombies, it does not show that:\n  A common zombie takes its first step on time."],
    );
    assert_has(rest, &["Try EASY 2153364: (30 empty lines); exit"]);
}

#[test]
fn a_fault_in_a_topic_that_has_nothing_left_hides_no_other() {
    let without_records = mark("", "as:course-2");
    assert_eq!(without_records["topics"]["records"], 0.0);
    let grades =
        [without_records, mark("", "records-unsaved,dead-act"), mark("", "as:course-2,dead-act")];
    let [without_records, with_a_slip, both] = grades.map(|it| it["grade"].as_f64().unwrap());
    assert!(without_records < 8.5 && both <= without_records && both < with_a_slip);
}

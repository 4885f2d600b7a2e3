use serde_json::Value;

use crate::{Desk, causes, naive, pvz};

/// These tests are of naming a cause, in games that are known to show it.
const PLAIN_GAMES: &str = "--no-refusals --interpretations";

/// Marks a class with one student for each pair, who must get just the causes named.
#[track_caller]
pub fn assert_named(desk: &Desk, flags: &str, students: &[(&str, &str)]) -> Vec<Value> {
    for (number, (faults, _)) in students.iter().enumerate() {
        desk.write(&format!("class/{number:02}/faults"), faults);
    }
    let flags = format!("--rules course-3 --each class --json {PLAIN_GAMES} {flags}");
    let marks = desk.check(&flags, &naive("course-3 @{}/faults")).json();
    let marks = marks["submissions"].as_array().unwrap();
    let sorted = |mut ids: Vec<String>| {
        ids.sort();
        ids.dedup();
        ids.join(" ")
    };
    let named: Vec<_> =
        students.iter().zip(marks).map(|(it, mark)| (it.0, sorted(causes(mark)))).collect();
    let wrong: Vec<_> =
        named.iter().zip(students).filter(|(one, other)| one.1 != other.1).collect();
    assert!(wrong.is_empty() && named.len() == students.len(), "{wrong:#?}");
    marks.clone()
}

pub fn alone(faults: &str) -> Vec<(&str, &str)> {
    faults.split_whitespace().map(|fault| (fault, fault)).collect()
}

#[test]
fn each_slip_is_named_with_a_short_input() {
    let slips = alone(
        "dead-block dead-act step-early step-late blocked-step-kept blocked-pace-pauses
         blocked-pace-restarts no-bite-after-step bite-before-step chance-before-row
         kind-only-on-arrival chance-always-drawn sun-row-first sun-before-arrival sky-sun-early
         sun-on-own-tile sunflower-early sunflower-slow suns-block sun-shields catch-takes-one
         pea-reaches-column-8 pea-stopped-by-plants pea-pierces cherry-early eaten-cherry-explodes
         blast-misses-corners blast-hits-both-sides chain-waits blast-scores-10 win-miscounts
         win-needs-exact-count added-counts-as-arrival",
    );
    for mark in assert_named(&Desk::new(), "--games 20", &slips) {
        let (cause, example) = (&mark["causes"][0], &mark["causes"][0]["example"]);
        let input = example["input"].as_str().unwrap();
        assert!(input.lines().filter(|it| !it.is_empty()).count() <= 12, "{cause:#}");
        assert!(input.ends_with("exit\n") && cause["is_reading"] == false, "{cause:#}");
        assert!(example["before"].is_string() && example["expected"] != example["found"]);
    }
}

#[test]
fn a_wrong_figure_is_named_with_its_value() {
    let faults = [
        ("cost:S:25", "wrong-cost", "A Sunflower's cost is 25. It should be 20."),
        ("damage:bite:2", "wrong-damage", "A bite's damage is 2. It should be 1."),
        ("life:Bz:10", "wrong-endurance", "A BucketHead's endurance is 10. It should be 8."),
        ("life:*:10", "wrong-sun-life", "a sun shows is 9. It should be 10."),
    ];
    let marks = assert_named(&Desk::new(), "--games 12", &faults.map(|it| (it.0, it.1)));
    for (mark, (.., sentence)) in marks.iter().zip(faults) {
        crate::assert_has(mark["causes"][0]["sentence"].as_str().unwrap(), &[sentence]);
    }
}

#[test]
fn a_fault_that_no_slip_explains_is_described_and_not_blamed_on_one() {
    let mut faults = alone(
        "suns plants zombies no-board wrongly-refused stops-early crash
         record-file count-cycles count-coins count-remaining count-generated count-caught count-score",
    );
    faults.extend([("zombie-endurance", "zombie-endurance zombies"), ("none", "")]);
    assert_named(&Desk::new(), "--games 12", &faults);
}

#[test]
fn a_slip_that_fits_the_failed_games_is_ruled_out_by_the_passed_ones() {
    // It never wins, as a program with `win-needs-exact-count` seldom does.
    assert_named(&Desk::new(), "--games 60", &alone("ending"));
}

#[test]
fn each_fault_of_wording_is_named() {
    let faults = [
        ("trim", "trailing-space"),
        ("─=>?", "encoding"),
        ("─=>-", "board-layout"),
        ("Sun coins=>Suncoins", "status-lines"),
        ("Command >=>Command>", "prompt"),
        ("Zombies 1.0=>Zombies 3.0", "banner"),
        ("Game over=>Game Over", "ending-text"),
        ("Executing: exit\n=>Executing: exit\nBye\n", "extra-output"),
        ("1.0\n\n=>1.0\n", "empty-lines"),
        ("New record!=>Record", "record"),
        ("Player wins=>You win", "ending-text"),
        ("Missing parameters=>Too few", "refusal-text"),
        ("needless-board", "needless-board refusal-text"),
        ("crlf", ""),
    ];
    let desk = Desk::new();
    desk.transcript("tests/1", "course-3", "a s 0 0;a p 1 1;a;exit", None);
    for mark in assert_named(&desk, "--dir tests --games 12 --refusals", &faults) {
        assert_eq!(mark["play_passed"], 13, "{}", mark["causes"][0]["id"]);
    }
}

#[test]
fn the_text_of_each_listing_is_a_cause_of_its_own() {
    let desk = Desk::new();
    desk.transcript("tests/1", "standard", "help;list;listZombies;look 0 0;exit", None);
    let file = "tests/1-easy_25-expected.txt";
    let edits = [
        ("posible", "possible"),
        ("cost=", "price="),
        ("speed=", "pace="),
        ("look 0 0\n\n", "look 0 0\n\nAhem.\n"),
    ];
    desk.write(file, edits.iter().fold(desk.read(file), |text, (from, to)| text.replace(from, to)));
    let ran = desk.check("--dir tests --rules standard --json --interpretations", &pvz("standard"));
    assert_eq!(ran.causes(), ["help", "list", "list-zombies", "message"]);
}

#[test]
fn several_faults_at_once_are_each_named() {
    let students = [
        ("dead-block,pea-reaches-column-8", "dead-block pea-reaches-column-8"),
        ("step-early,chance-before-row", "chance-before-row step-early"),
        ("─=>?,trim,dead-act,count-coins", "count-coins dead-act encoding trailing-space"),
        ("sun-row-first,plants", "plants sun-row-first"),
    ];
    assert_named(&Desk::new(), "--games 20", &students);
}

#[test]
fn slips_that_hide_one_another_are_named_and_an_unknown_fault_gets_none() {
    let students = [
        (
            "act-before-arrival,life:*:10,sunflower-slow,delay:Ez:1,no-bite-after-step",
            "act-before-arrival no-bite-after-step sunflower-slow wrong-first-step wrong-sun-life",
        ),
        ("suns", "suns"),
    ];
    assert_named(&Desk::new(), "--games 32", &students);
}

#[test]
fn a_report_has_the_rule_the_input_and_three_boards_and_its_case_can_be_run_again() {
    let (desk, program) = (Desk::new(), naive("course-2 step-early"));
    let ran =
        desk.check(&format!("--rules course-2 --games 4 --out feedback {PLAIN_GAMES}"), &program);
    let parts = [
        "Rules course-2: 4 games with seed 0, with no refusals, with interpretations.",
        "1. step-early, in 4 cases",
        "A zombie first steps a cycle early.",
        "Shortest input",
        "   1  az 2 5 2\n     2  exit",
        "Before command 1:",
        "Expected:",
        "Found:",
        "Cell (",
        "0 passed, 4 failed: step-early.",
    ];
    ran.expect(1, &parts);
    crate::assert_has(&desk.read("feedback/report.txt"), &parts);
    desk.check("--dir feedback --rules course-2", &program).expect(1, &["1 failed: step-early"]);
    desk.check("--dir feedback --rules course-2", &naive("course-2 none")).expect(0, &["1 passed"]);
}

#[test]
fn a_crash_a_hang_and_a_flood_are_told_apart() {
    let check = |flags: &str, fault: &str| {
        let flags = format!("--rules course-2 --games 1 {PLAIN_GAMES} {flags}");
        Desk::new().check(&flags, &naive(&format!("course-2 {fault}")))
    };
    check("", "crash").expect(1, &["crash: ", "no such zombie", "   1  AZ ", "   2  exit"]);
    check("--timeout 0.5", "hang").expect(1, &["hang: timed out after 500ms"]);
    check("", "flood").expect(1, &["too much output"]);
}

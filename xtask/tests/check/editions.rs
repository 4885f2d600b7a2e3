use std::fs;

use crate::{Desk, naive};

const EDITIONS: [&str; 5] = ["course-1", "course-2", "course-3", "course-2026-2", "course-2026-3"];

/// That program also throws wherever the course's own printer can.
#[test]
fn a_second_implementation_passes_under_every_edition() {
    for rules in EDITIONS {
        let flags = format!("--rules {rules} --games 40 --interpretations");
        Desk::new().check(&flags, &naive(&format!("{rules} none"))).expect(0, &["40 passed"]);
    }
    let flags = "--rules standard --games 40";
    Desk::new().check(flags, &naive("standard none")).expect(0, &["40 passed", "Grade: 10.0"]);
}

#[test]
fn the_printers_exception_after_a_slip_is_no_cause_of_its_own() {
    let check = |flags: &str| {
        let flags = format!("--rules course-2026-2 --games 12 {flags}");
        Desk::new().check(&flags, &naive("course-2026-2 sun-column-first"))
    };
    assert_eq!(check("--json").causes(), ["sun-column-first"]);
    check("--forgive sun-column-first").expect(0, &["12 passed"]);
}

#[test]
fn the_edition_is_worked_out_from_the_expected_files() {
    for rules in EDITIONS {
        let desk = Desk::new();
        desk.transcript("tests/00", rules, "a s 0 0;;;;;exit", Some(""));
        desk.check("--dir tests", &naive(&format!("{rules} none")))
            .expect(0, &[&format!("to be {rules},"), "1 passed"]);
    }
}

/// The folder as the course ships it, with nothing to say what `record.txt` holds.
fn records_cases() -> Desk {
    let (desk, scoring) = (Desk::new(), "az bz 4 1;cp c 3 0;;;e");
    let cases = [
        ("o;r hard 1;o;e", Some("HARD:30\nEASY:10")),
        ("e", None),
        ("e", Some("HARD:-5")),
        (scoring, Some("")),
        (scoring, Some("")),
        ("r hard 1;o;e", Some("HARD:50")),
    ];
    for (number, (lines, record)) in cases.into_iter().enumerate() {
        desk.transcript(&format!("p3-records/{number:02}"), "course-2026-3", lines, record);
        _ = fs::remove_file(desk.path(&format!("p3-records/{number:02}-easy_25-record.txt")));
    }
    let unwritable = "p3-records/03-easy_25-expected.txt";
    let error = "[ERROR] Error: Record file 'record.txt' cannot be written\n\nGame over";
    desk.write(unwritable, desk.read(unwritable).replace("Game over", error));
    desk
}

#[test]
fn the_records_cases_run_as_shipped_under_any_folder_name() {
    let desk = records_cases();
    let program = |faults: &str| naive(&format!("course-2026-3 {faults}"));
    let ran = desk.check("--dir p3-records", &program("none"));
    let is_root = ran.out.contains("03-easy_25: it needs a record.txt that cannot be written");
    let all = if is_root { "5 passed, 0 failed" } else { "6 passed, 0 failed" };
    ran.expect(0, &["01-easy_25 no record.txt", "04-easy_25 the records HARD:20 EASY:5", all]);
    desk.check("--dir p3-records", &program("records-unsaved")).expect(1, &["record-file"]);

    let careless = program("starts-without-records");
    desk.check("--dir p3-records --out feedback", &careless).expect(1, &["1 failed: not-refused"]);
    desk.check("--rules course-2026-3 --dir feedback", &careless)
        .expect(1, &["1 failed: not-refused"]);

    fs::rename(desk.path("p3-records"), desk.path("mine")).unwrap();
    desk.check("--dir mine", &program("none")).expect(0, &[all]);
}

use crate::{Desk, Ran, naive, pvz};

fn against(reference: &str, flags: &str, program: &str) -> Ran {
    let desk = Desk::new();
    let mut command =
        desk.command(&format!("--rules course-3 {flags}"), &naive(&format!("course-3 {program}")));
    command.args(["--reference", &naive(&format!("course-3 {reference}"))]).output().unwrap().into()
}

#[test]
fn pvz_itself_passes_under_every_rule_set() {
    for rule_set in pvz_cli::rule_sets() {
        let flags = format!("--rules {} --games 3", rule_set.name());
        Desk::new().check(&flags, &pvz(rule_set.name())).expect(0, &["3 passed"]);
    }
}

#[test]
fn the_teachers_program_is_the_truth_and_slips_are_measured_from_it() {
    let quirks = "dead-block,sun-row-first,record-file";
    against(quirks, "--games 12", quirks).expect(0, &["12 passed", "against \""]);
    let slipped = against(quirks, "--games 12 --json", &format!("{quirks},step-late"));
    assert_eq!(slipped.causes(), ["step-late"]);
    against("dead-block", "--games 12", "none")
        .expect(1, &["failed: not-dead-block.", "The reference does this"]);
}

#[test]
fn a_reference_that_keeps_failing_stops_the_check() {
    against("crash", "--games 20", "none")
        .expect(2, &["the reference program failed", "no such zombie"]);
}

#[test]
fn a_seed_gives_other_games_and_is_printed() {
    let cases = |flags: &str| {
        let flags = format!("--rules course-2 --games 3 --json {flags}");
        let json = Desk::new().check(&flags, &naive("course-2 step-early")).json();
        (json["seed"].as_i64().unwrap(), json["submissions"][0]["causes"][0]["cases"].clone())
    };
    let (seed, fresh) = cases("--seed");
    assert_eq!(cases(&format!("--seed {seed}")), (seed, fresh));
    assert_eq!(cases(""), cases("--seed 0"));
    assert_ne!(cases("--seed -7").1, cases("--seed 0").1);
}

#[test]
fn a_program_is_started_without_a_shell() {
    Desk::new().check("--rules course-2 --games 1", "true;true").expect(2, &["true;true"]);
}

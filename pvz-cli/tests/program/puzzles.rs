//! The ladder, the daily puzzle and the prover, from the command line.

use serde_json::Value;

use crate::{Sandbox, assert_has};

#[test]
fn the_ladder_is_one_line_unless_all_is_asked_for() {
    let sandbox = Sandbox::new();
    let brief = sandbox.out("scenarios", "");
    assert_has(&brief, "\nladder: 0 of 100 puzzles solved, and ladder-1 is next\n");
    assert_has(&brief, "\nlessons: 0 of 36 stars\n");
    assert!(!brief.contains("ladder-2"));
    assert_has(&sandbox.out("scenarios --all", ""), "Ladder 100 (grade 5)\n");
    let listed =
        |args: &str| -> Vec<Value> { serde_json::from_str(&sandbox.out(args, "")).unwrap() };
    let all = listed("scenarios --all --json");
    assert_eq!((listed("scenarios --json").len(), all.len()), (48, 148));
    assert_eq!([&all[48]["id"], &all[48]["group"]], ["ladder-1", "ladder"]);
}

#[test]
fn puzzle_opens_the_first_that_is_unsolved_or_todays() {
    let sandbox = Sandbox::new();
    assert_has(&sandbox.out("puzzle --view compact", ""), "Where they will be ");
    assert_has(&sandbox.out("puzzle 1 --view compact", ""), "Ladder 1 ");
    let solved = r#"{"format":"pvz-progress","version":1,"scenarios":{"ladder-1":{"stars":3}}}"#;
    sandbox.write("home/progress.json", solved);
    assert_has(&sandbox.out("puzzle --view compact", ""), "Ladder 2 ");
    assert_has(&sandbox.out("puzzle --daily --view compact", ""), "day's puzzle ");
    assert_has(&sandbox.out("adventure --view compact", ""), "First day ");
}

#[test]
fn a_puzzle_that_is_shown_can_be_proved_and_solved() {
    let sandbox = Sandbox::new();
    sandbox.write("it.toml", sandbox.out("scenarios show ladder-1", ""));
    assert_has(&sandbox.out("scenarios prove it.toml", ""), "It can be won in 1 way, for ");
    let solution = sandbox.out("solve --scenario it.toml", "");
    assert_has(&sandbox.out("--scenario ladder-1", solution), "Player wins!");
    let cut_short = sandbox.out("scenarios prove it.toml --positions 5", "");
    assert_has(
        &cut_short,
        "It is not known whether it can be won. The search gave up after 5 positions",
    );
}

use pvz_commands::{Controller, RuleSet};
use pvz_core::{GameStatus, Move, Outcome, Position, plants};

use crate::{notices, run, start};

/// Wins with 30 points and no help, and returns the last notices.
pub fn win(controller: &mut Controller) -> Vec<String> {
    run(controller, "add s 0 0;add s 0 1");
    loop {
        if let Some(at) = controller.game().best_catch() {
            controller.play(Move::Catch(at));
        }
        let mut plantings =
            (0..4).map(|row| Move::Plant(&plants::PEASHOOTER, Position::new(1, row)));
        let chosen =
            plantings.find(|it| controller.game().check(*it).is_ok()).unwrap_or(Move::Wait);
        let response = controller.play(chosen);
        if let Some(outcome) = controller.game().outcome() {
            assert_eq!((outcome, controller.game().score()), (Outcome::PlayerWins, 30));
            return notices(&response);
        }
    }
}

#[test]
fn only_a_better_win_sets_the_record_and_other_rule_sets_keep_theirs() {
    let (mut controller, storage) = start(RuleSet::standard());
    storage.set(
        "records.json",
        r#"{"format":"pvz-records","version":1,"records":{"moonlit":{"hard":70}}}"#,
    );
    assert_eq!(win(&mut controller), ["New record!: 30"]);
    run(&mut controller, "reset");
    assert_eq!(win(&mut controller), ["Record: 30"]);
    let lines = run(&mut controller, "record").reply.unwrap().lines();
    assert_eq!(lines, ["EASY record is 30", "standard: EASY 30, HARD 0, INSANE 0"]);
    assert!(
        String::from_utf8(storage.get("records.json").unwrap()).unwrap().contains("\"HARD\": 70")
    );
}

#[test]
fn an_assisted_win_sets_none_and_says_so() {
    for (help, name) in [(";undo", "an undo"), ("cp s 0 0;undo", "a cheat")] {
        let (mut controller, storage) = start(RuleSet::standard());
        run(&mut controller, help);
        assert_eq!(win(&mut controller), [format!("This game sets no record, as it used {name}.")]);
        assert_eq!(storage.get("records.json"), None);
    }
}

#[test]
fn damaged_records_are_reported_and_never_overwritten() {
    for (rule_set, name, contents) in [
        (RuleSet::standard(), "records.json", r#"{"format":"pvz-records","version":1,"rec"#),
        (
            RuleSet::standard(),
            "records.json",
            r#"{"format":"pvz-records","version":2,"records":{}}"#,
        ),
        (RuleSet::course_3(), "record.txt", "EASY:lots"),
        (RuleSet::course_3(), "record.txt", "EASY:10\nEASY:20"),
    ] {
        let (mut controller, storage) = start(rule_set);
        storage.set(name, contents);
        let shown = controller
            .run("record")
            .reply
            .map_or_else(|it| it.to_string(), |it| it.lines().concat());
        assert!(shown.contains(&format!("Cannot read {name}: it ")), "{shown}");
        let told = win(&mut controller).remove(0);
        assert!(told.starts_with("Cannot keep the record") && told.contains(name), "{told}");
        assert_eq!(storage.get(name).unwrap(), contents.as_bytes());
    }
}

#[test]
fn record_txt_keeps_its_order_and_line_endings() {
    for (before, after) in [
        ("", "EASY:30\n"),
        ("INSANE:5\nHARD:7", "INSANE:5\nHARD:7\nEASY:30\n"),
        ("\u{feff}hard : 7\r\n\r\n easy:20 \r\nInsane:5\r\n", "HARD:7\r\nEASY:30\r\nINSANE:5\r\n"),
        ("easy: 30", "easy: 30"),
    ] {
        let (mut controller, storage) = start(RuleSet::course_3());
        storage.set("record.txt", before);
        win(&mut controller);
        assert_eq!(String::from_utf8(storage.get("record.txt").unwrap()).unwrap(), after);
    }
}

#[test]
fn in_course_3_a_win_with_cheats_counts() {
    let (mut controller, storage) = start(RuleSet::course_3());
    run(&mut controller, "cp p 0 0;cp p 0 1;cp p 0 2;cp p 0 3");
    while controller.run("").reply.is_ok() {}
    assert_eq!(storage.get("record.txt").unwrap(), b"EASY:30\n");
}

#[test]
fn each_revision_has_its_own_records() {
    let (mut controller, storage) =
        start(RuleSet::new(pvz_core::Rules::standard().named("standard", 2)));
    storage.set(
        "records.json",
        r#"{"format":"pvz-records","version":1,"records":{"standard":{"EASY":70}}}"#,
    );
    assert_eq!(win(&mut controller), ["New record!: 30"]);
    assert!(
        String::from_utf8(storage.get("records.json").unwrap()).unwrap().contains("standard@2")
    );
}

#[test]
fn an_empty_file_holds_no_records_yet() {
    for empty in ["", "\u{feff}\r\n"] {
        let (mut controller, storage) = start(RuleSet::standard());
        storage.set("records.json", empty);
        assert_eq!(win(&mut controller), ["New record!: 30"]);
    }
}

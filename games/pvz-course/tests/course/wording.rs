use pvz_commands::{Controller, RuleSet};
use pvz_core::Level;
use pvz_course::{course_1, course_2026_2, course_2026_3};

/// The headline with which the last of `lines` is refused.
#[track_caller]
fn refusal(rule_set: RuleSet, lines: &str) -> String {
    let mut controller = Controller::new(rule_set, Level::Easy, 25);
    let mut replies: Vec<_> = lines.split(';').map(|line| controller.run(line).reply).collect();
    let last = replies.pop().unwrap();
    assert!(replies.iter().all(Result::is_ok), "{lines}: {replies:?}");
    last.expect_err(lines).headline().to_owned()
}

#[test]
fn each_assignment_of_2026_has_its_own_refusals() {
    let number = "Incorrect parameter number";
    for (lines, second, third) in [
        ("xyzzy", "Unknown command", ""),
        ("az z 3", "Missing parameters", ""),
        ("catch 1", "Missing parameters", ""),
        ("add s 1 1 1", "Invalid command", ""),
        ("catch 1 1 1", "Invalid command", ""),
        ("list x", number, ""),
        ("reset hard", number, ""),
        ("reset hard 5 9", number, ""),
        ("az z 8 0", "Invalid position", "Invalid position: (8, 0)"),
        ("catch -1 +02", "Invalid position", "Invalid position: (-1, 2)"),
        ("add tree A 0", "Invalid position", "Invalid position: (a, 0)"),
        ("add p 0 0;add p 0 0", "Invalid position", "Invalid position: (0, 0)"),
        ("add Tree 0 0", "Invalid object", "Invalid object: tree"),
        ("az 0 7 0", "Invalid object", "Invalid object: 0"),
        ("add p 0 0;add s 0 1", "Not enough suncoins", ""),
        ("catch 3 0", "No sun in (3, 0)", ""),
        (";;;;;;c 0 0;c 7 3", "No sun in (7, 3)", "A sun has been caught in this cycle"),
        ("reset tough 1", "Invalid command", "Invalid level"),
        ("reset hard x", "Invalid command", "Invalid seed"),
    ] {
        assert_eq!(refusal(course_2026_2(), lines), second, "{lines}");
        let third = if third.is_empty() { second } else { third };
        assert_eq!(refusal(course_2026_3(), lines), third, "{lines}");
    }
    assert_eq!(refusal(course_2026_2(), "record"), "Unknown command");
}

#[test]
fn the_first_assignment_has_two_plants_and_six_commands() {
    for (line, headline) in [
        ("add wn 0 0", "Invalid object"),
        ("catch 0 0", "Unknown command"),
        ("cp p 0 0", "Unknown command"),
        ("lz", "Unknown command"),
        ("reset hard 5", "Invalid command"),
        ("add s", "Missing parameters"),
    ] {
        assert_eq!(refusal(course_1(), line), headline, "{line}");
    }
}

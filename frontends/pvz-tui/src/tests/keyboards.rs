//! Keys and pastes as real terminals send them.

use pvz_core::GameStatus;
use pvz_terminal::Input;

use super::{Player, SMALL, key};

fn burst(text: &str) -> Vec<Input> {
    text.chars().map(key).collect()
}

#[test]
fn keys_work_under_caps_lock_and_other_layouts() {
    for (undo, quit) in [("U", "Q"), ("г", "й"), ("Г", "Й"), ("θ", "q")] {
        let mut player = Player::standard(";;", SMALL);
        assert_eq!(player.press(undo).sees("Ask again").press(undo).app.seat.game().cycle(), 1);
        assert!(player.press("n").press(quit).app.has_quit);
    }
    Player::standard("", SMALL).press("Жsave ход\n").sees("Saved to ход.");
}

#[test]
fn a_capital_that_is_bound_keeps_its_meaning() {
    let mut player = Player::new(pvz_outbreak::rule_set(), "none", SMALL, |_| {});
    assert_eq!(player.press("U").sees("Cannot use").app.seat.game().cycle(), 1);
}

#[test]
fn pasted_lines_run_in_turn_whatever_ends_them_until_one_is_refused() {
    for end in ["\n", "\r", "\r\n"] {
        let text = ["add s 0 0", "add s 0 1", "add s 0 2", "none", ""].join(end);
        let mut player = Player::standard("", SMALL);
        player.press(":").send(&[Input::Paste(text)]).sees(":add s 0 0 ↵ add s 0 1");
        assert_eq!(player.press("\n").sees("Not enough suncoins").app.seat.game().cycle(), 2);
    }
}

#[test]
fn a_paste_makes_no_moves_with_brackets_or_without() {
    for paste in
        [vec![Input::Paste("a s 0 0\n".to_owned())], burst("a s 0 0\n"), burst("quite so: \n")]
    {
        let mut player = Player::standard("", SMALL);
        player.send(&paste).sees("That paste was ignored");
        assert_eq!((player.app.seat.game().cycle(), player.app.has_quit), (0, false));
    }
}

#[test]
fn keys_that_come_at_once_are_still_keys() {
    let mut player = Player::standard("", SMALL);
    assert_eq!(player.send(&burst("a     :add s 0 0\n ")).app.seat.game().cycle(), 7);
}

#[test]
fn brackets_and_the_keys_that_step_work_under_a_cyrillic_layout() {
    let rule_set = pvz_adventure::rule_set().built_in("hold-the-line").unwrap();
    let mut player = Player::new(rule_set, "", SMALL, |_| {});
    for (keys, selected) in [("ъ", 1), ("х", 0), ("Ъ", 1), ("Х", 0), ("ї", 1)] {
        assert_eq!(player.press(keys).app.seat.selected(), selected);
    }
    player.press("юю").sees("Cycle 2 of 4").press("б").sees("Cycle 1 of 4");
}

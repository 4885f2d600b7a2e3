//! Each screen at a small and a large size.

use pvz_commands::RuleSet;

use super::{FIGHT, LARGE, Player, SMALL};

#[track_caller]
fn assert_screens(name: &str, keys: &str, player: impl Fn((u16, u16)) -> Player) {
    for (size, label) in [(SMALL, "small"), (LARGE, "large")] {
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(format!("{name}-{label}"), player(size).press(keys).screen());
        });
    }
}

#[test]
fn start() {
    assert_screens("start", "↓↓→", |size| {
        Player::new(RuleSet::standard(), "", size, |it| it.starts_at_menu = true)
    });
}

#[test]
fn standard() {
    assert_screens("standard", "4→→→→→→↓ ", |size| Player::standard(FIGHT, size));
}

#[test]
fn outbreak_in_ascii() {
    let lines = "az g 7 0;az sb 3 2;";
    assert_screens("outbreak", "A→A", |size| {
        Player::new(pvz_outbreak::rule_set(), lines, size, |it| it.is_ascii = true)
    });
}

#[test]
fn help() {
    assert_screens("help", "?", |size| Player::standard("", size));
}

#[test]
fn end() {
    assert_screens("end", " ", |size| Player::standard("az sz 0 1", size));
}

#[test]
fn too_small() {
    let mut player = Player::standard("", (79, 24));
    player.sees("The window is too small: 79x24, where 80x24 is needed.").press(" ");
    assert_eq!(pvz_core::GameStatus::cycle(player.app.seat.game()), 0);
}

#[test]
fn each_screen_is_drawn_at_every_size() {
    let screens = [
        (RuleSet::standard(), "", "", true),
        (RuleSet::standard(), FIGHT, "?", false),
        (pvz_adventure::rule_set(), "", "", false),
        (pvz_adventure::expedition(), "", "\n", false),
    ];
    for (rule_set, lines, keys, is_at_menu) in screens {
        let mut player = Player::new(rule_set, lines, SMALL, |it| it.starts_at_menu = is_at_menu);
        player.press(keys);
        for width in SMALL.0..=220 {
            player.terminal.backend_mut().resize(width, SMALL.1 + width % 37);
            assert!(!player.screen().contains("too small"), "at a width of {width}");
        }
    }
}

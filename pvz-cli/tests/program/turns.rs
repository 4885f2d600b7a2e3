//! Lines and commands that play a whole turn, or many.

use crate::{Sandbox, assert_has};

const BATTLE: &str = "version = 1
name = 'It'
coins = 200
packets = ['sunflower', 'peashooter', 'spikeweed', 'snow-pea']
lawn = '''
P P . . . . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
'''
arrivals = [
  { turn = 2, row = 0, zombie = 'zombie' },
  { turn = 5, row = 0, zombie = 'zombie' },
  { turn = 25, row = 0, zombie = 'zombie' },
]
";

pub fn with_battle() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("it.toml", BATTLE);
    sandbox
}

fn play(lines: &str) -> String {
    with_battle().out("--scenario it.toml --view compact", lines)
}

#[test]
fn a_line_of_several_commands_draws_one_board() {
    let out = play("add s 0 1; add spike 4 0;; go;\n");
    assert_eq!(
        (out.matches("It  Turn 1").count(), out.matches("It  Turn 2").count()),
        (1, 1),
        "{out}"
    );
    assert_has(&out, "S Sunflower  SW Spikeweed");
    assert!(!out.contains("It  Turn 3"), "{out}");
}

#[test]
fn a_line_stops_at_the_first_refusal_and_shows_what_was_done() {
    let out = play("add s 0 1; add p 0 1; go\n");
    assert_has(&out, " 1 │  S 1  │");
    assert_has(&out, "Stopped at \"add p 0 1\".\nInvalid position: (0, 1) is taken by a Sunflower");
    assert!(!out.contains("It  Turn 2"), "{out}");
}

#[test]
fn a_file_keeps_the_semicolon_in_its_name() {
    let sandbox = Sandbox::new();
    sandbox.out("easy 25", "none; save a;b\n");
    assert_eq!(sandbox.names_in("."), ["a;b"]);
}

#[test]
fn wait_finishes_a_battle_that_the_plants_win_unaided() {
    assert_has(&play("wait\n"), "turns: the game is over.");
}

#[test]
fn a_plant_that_is_not_there_is_refused_in_plain_words() {
    let out = Sandbox::new().out("--scenario first-day", "add sunflower 0 0\n");
    assert_has(&out, r#"there is no "sunflower" here, only "peashooter""#);
}

#[test]
fn the_opening_tip_names_no_move_in_a_puzzle_and_never_the_shovel() {
    let sandbox = with_battle();
    for id in ["ladder-1", "stand-still"] {
        let out = sandbox.out(&format!("puzzle {id} --view compact"), "");
        assert_has(&out, "Try \"add <plant> <col> <row>\".");
    }
    sandbox.out("--scenario first-day", "add p 0 0; add p 0 1; add p 0 2\nsave it\n");
    let out = sandbox.out("--load it --view compact", "");
    assert!(out.contains("P Peashooter") && !out.contains("Try"), "{out}");
}

#[test]
fn help_fits_the_screen_with_the_moves_first_and_the_cheats_last() {
    for rules in ["standard", "outbreak", "adventure", "siege", "expedition"] {
        let out = Sandbox::new().out(&format!("easy 1 --rules {rules} --view compact"), "help\n");
        let help = out.split_once("> help\n").unwrap().1.split_once("Short forms").unwrap().0;
        assert!(help.starts_with(" a add <plant>") && help.lines().count() < 22, "{help}");
        assert!(help.contains(" w wait") && !help.contains("cheat:"), "{help}");
    }
}

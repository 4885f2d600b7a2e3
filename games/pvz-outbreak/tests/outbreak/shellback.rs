use pvz_core::{GameStatus, Outcome};

use crate::stage;

#[test]
fn knocked_to_zero_it_turns_dormant_blocks_its_tile_and_lets_peas_fly_over() {
    let mut stage = stage("P . WN Sb:1 Bz");
    stage.wait(6).assert_board("P . WN D:1 Bz:3");
    assert_eq!(stage.score(), 0);
}

#[test]
fn a_cherry_makes_it_dormant_and_cannot_hurt_the_shell() {
    stage(". . c\n . . . . Sb").wait(3).play("add c 3 0").wait(2).assert_board(".\n . . . D:1");
}

#[test]
fn a_shell_bars_a_win_cannot_be_attacked_and_is_smashed_for_a_mushroom() {
    let mut stage = stage("@ Sb:1").last_wave();
    assert_eq!(stage.play("attack right").outcome(), None);
    assert_eq!(
        stage.refuse("attack right").to_string(),
        "the Shellback is safe in its shell; smash it instead"
    );
    stage.play("smash right").assert_board("@ m");
    assert_eq!((stage.outcome(), stage.score()), (Some(Outcome::PlayerWins), 10));
}

#[test]
fn a_shell_in_column_8_leaves_its_mushroom_within_reach() {
    stage(". . . . . . . @ Sb:1")
        .play("attack right")
        .play("smash right")
        .assert_board(". . . . . . . @+m");
}

#[test]
fn left_alone_for_12_cycles_it_wakes_whole() {
    let mut stage = stage(". . . Sb:1\n . . . @");
    stage.play("attack up").wait(11).assert_board(". . . D:1\n . . . @");
    stage.wait(1).assert_board(". . Sb\n . . . @");
}

#[test]
fn no_hail_of_peas_holds_it_for_ever() {
    let mut stage = stage("P P P P . . . Sb");
    while stage.outcome().is_none() && stage.cycle() < 1000 {
        stage.wait(1);
    }
    assert_eq!(stage.outcome(), Some(Outcome::ZombiesWin));
}

use pvz_core::Outcome;

use crate::battle_2;

#[test]
fn the_hurler_crushes_the_dearest_plant_and_peas_do_not_hurt_it() {
    battle_2("P . . . . . . hurler/R", "")
        .shows("P . . . . . . Hz/R+>< ()")
        .play("go")
        .shows("P+>< () . . . . . Hz");
}

#[test]
fn a_plant_on_the_cover_dazes_the_hurler_for_a_turn() {
    let mut battle = battle_2("P . . . . . . hurler/R", "");
    battle.play("add pm 1 1; go").shows("P . . . . . . Hz:40/R+>< ()");
    battle.play("go").shows("P+>< () . . . . . Hz:36");
    battle.play("go").shows(". . . . . . . Hz:36");
}

#[test]
fn the_drummer_hastens_the_row_that_it_leaps_to_and_is_dazed_by_an_empty_one() {
    let start = || battle_2(". . . . . . . drummer//. . . . . . Bz", "");
    start().shows(". . . . . . . Rz//. . . . . . Bz vv");
    start().play("go").shows("//. . . . Bz . . Rz/. . . . . . . vv");
    start().play("add j 0 2; go").shows("//. . . . . . . Rz:40/. . . . . . . vv");
}

#[test]
fn the_gravedigger_is_dazed_only_if_both_graves_are_planted_on() {
    let start = || battle_2("///. . . . . . . gravedigger", "");
    start().shows(". . . . __/. . . . __//. . . . . . . Xz");
    start().play("add sw 4 0; go").shows(". . . . SW __/. . . . +++Z __//. . . . . . . Xz");
    start()
        .play("add sw 4 0; add sw 4 1; go")
        .shows(". . . . SW __/. . . . SW __//. . . . . . . Xz:40");
}

#[test]
fn the_fall_of_the_last_boss_wins_whatever_else_is_left() {
    let mut battle = battle_2("S . . . . . . hurler:10/. . . . . . . Gz", "");
    assert_eq!(battle.play("add wn 1 0; go").outcome(), Some(Outcome::PlayerWins));
}

#[test]
fn a_mower_passes_under_a_boss() {
    battle_2("Z . . . . . . hurler", "").play("go").shows(". . . . . . . Hz");
}

use pvz_core::{GameStatus, plants, zombies};
use pvz_testkit::Stage;

#[test]
fn a_sunflower_makes_a_sun_on_its_tile_at_ages_3_6_and_9() {
    let mut stage = Stage::standard();
    stage.play("add sunflower 2 0").wait(2).assert_board(". . S");
    stage.wait(1).assert_board(". . S+*");
    stage.wait(6).assert_board(". . S+*:4+*:7+*");
}

#[test]
fn a_peashooter_hits_only_the_first_zombie_in_its_row_from_age_0_and_over_plants() {
    let mut stage = Stage::standard().picture(". . WN . Z . Bz\n . . . . Z");
    stage.play("add peashooter 0 0").assert_board("P . WN . Z:4 . Bz\n . . . . Z");
}

#[test]
fn a_peashooter_reaches_neither_column_8_nor_behind_itself() {
    let mut stage = Stage::standard().picture(". . Bz P . . . . Z");
    stage.wait(2).assert_board(". . Bz P . . . . Z");
    stage.wait(2).assert_board(". . Bz P . . . Z:4");
}

#[test]
fn a_pea_passes_a_zombie_that_died_earlier_in_the_cycle() {
    let mut stage = Stage::standard().picture("P P . . Z:1 Z");
    stage.wait(1).assert_board("P P . . . Z:4");
}

#[test]
fn a_wall_nut_takes_ten_bites() {
    let mut stage = Stage::standard().picture(". WN Bz");
    stage.wait(9).assert_board(". WN:1 Bz");
    stage.wait(1).assert_board(". . Bz");
}

#[test]
fn a_plant_that_is_eaten_first_does_not_act() {
    let mut stage = Stage::standard().place(&zombies::ZOMBIE, 1, 0).picture("P:1");
    stage.wait(1).assert_board(". Z");

    let mut stage = Stage::standard().place(&zombies::SPORTY, 4, 0).place(&plants::SUNFLOWER, 0, 0);
    assert_eq!(stage.wait(4).generated_suns(), 0);
}

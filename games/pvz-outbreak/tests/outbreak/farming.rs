use pvz_core::{GameStatus, Position};
use pvz_outbreak::{kinds::*, statuses::UNRIPE};
use pvz_testkit::Stage;

use crate::{TRIALS, assert_frequency, entries, inventory, stage, telling, trials};

fn ripen(stage: &mut Stage) {
    let ids: Vec<_> = stage.objects().map(|it| it.id()).collect();
    stage.arrange(|world| ids.into_iter().for_each(|id| world.clear_status(id, &UNRIPE)));
}

#[test]
fn a_farmer_sows_neighbouring_dirt_one_time_in_three() {
    let sown = telling(&trials("# f WN", |stage| _ = stage.wait(1)), "sows");
    assert_frequency(sown.len(), TRIALS, 1.0 / 3.0);
    assert!(sown.iter().all(|stage| entries(stage, &CROP) == [Position::new(1, 1)]));
}

#[test]
fn a_crop_ripens_at_age_20() {
    let mut stage = stage(",");
    stage.wait(20).assert_board(",");
    stage.wait(1).assert_board("Y");
}

#[test]
fn a_farmer_fertilises_half_the_time_which_takes_5_cycles_off() {
    let stages = trials("f ,\n WN", |stage| _ = stage.wait(1));
    assert_frequency(telling(&stages, "fertilises").len(), TRIALS, 0.5);
    for stage in stages {
        let left = stage.objects().find_map(|it| it.statuses().next()).unwrap().cycles_left;
        assert_eq!(left, Some(20 - 5 * stage.told("fertilises") as u32));
    }
}

#[test]
fn a_hurt_villager_eats_a_ripe_crop_at_once_and_others_do_not() {
    for (picture, is_ripe, meals) in [("v:1 ,", true, 1), ("v ,", true, 0), ("v:1 ,", false, 0)] {
        let mut stage = stage(picture);
        if is_ripe {
            ripen(&mut stage);
        }
        assert_eq!(stage.wait(1).told("eats"), meals);
        if meals == 1 {
            stage.assert_board("v");
        }
    }
}

#[test]
fn the_gardener_harvests_on_or_beside_his_tile_and_eats() {
    let mut stage = stage("@:2+, , ,");
    stage.refuse("harvest");
    ripen(&mut stage);
    stage.play("harvest").play("harvest").refuse("harvest");
    assert_eq!(inventory(&stage), ["Food", "Food"]);
    stage.play("use food").assert_board("@:5 . Y");
}

#[test]
fn a_crop_blocks_nothing_and_planting_destroys_it() {
    stage(", , Sz").wait(1).play("add s 0 1").assert_board(", ,+Sz\n S");
    stage(",").play("add s 0 0").assert_board("S");
}

#[test]
fn villagers_keep_to_columns_0_to_3_and_off_high_ground() {
    let mut stage = stage(". . # v\n . . T");
    let mut visited = std::collections::BTreeSet::new();
    for _ in 0..2000 {
        visited
            .insert(stage.wait(1).objects().find(|it| it.kind() == &VILLAGER).unwrap().position());
    }
    assert!(visited.iter().all(|at| at.col <= 3 && (at.col != 2 || at.row > 1)));
    assert_eq!(visited.len(), 14);
}

#[test]
fn a_villager_steps_away_from_a_zombie_that_comes_near() {
    let stages = trials(". . v . Bz", |stage| _ = stage.wait(1));
    let distance =
        |stage: &Stage| stage.objects().next().unwrap().position().steps_to(Position::new(4, 0));
    assert!(stages.iter().all(|stage| distance(stage) == 3));
}

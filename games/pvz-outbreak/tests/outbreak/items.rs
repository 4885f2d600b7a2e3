use pvz_core::GameStatus;
use pvz_outbreak::statuses::SPRINGY;

use crate::{inventory, stage, trials};

#[test]
fn food_restores_3_up_to_the_maximum_and_leaves_the_inventory() {
    let mut stage = stage("@:5 %+%");
    stage.play("move right").play("use food").assert_board(". @:8");
    stage.play("use food").assert_board(". @");
    assert!(inventory(&stage).is_empty());
}

#[test]
fn a_mushroom_adds_3_and_makes_jumps_sure_until_the_next_hurt() {
    let mut stages = trials("@:5 m T", |stage| {
        _ = stage.play("move right").play("use mushroom").play("move right")
    });
    assert!(
        stages
            .iter()
            .all(|stage| (stage.at(2, 0).endurance(), stage.at(2, 0).max_endurance()) == (8, 13))
    );
    let stage = stages[0].play("move down");
    assert!(stage.at(2, 1).is(&SPRINGY));
    assert!(!stage.play("addZombie z 3 1").at(2, 1).is(&SPRINGY));
}

#[test]
fn a_star_stops_all_damage_for_10_cycles() {
    let mut stage = stage("@ &");
    stage
        .play("move right")
        .play("use star")
        .play("addZombie bz 2 0")
        .wait(8)
        .assert_board(". @ Bz");
    stage.wait(1).assert_board(". @:9 Bz");
}

#[test]
fn with_a_star_an_attack_kills_outright_and_leaves_no_shell() {
    for zombie in ["bz", "sb", "g"] {
        let mut stage = stage("@ &");
        stage.play("move right").play("use star").play(&format!("addZombie {zombie} 2 0"));
        stage.play("attack right").assert_board(". @");
        assert_eq!(stage.score(), 10);
    }
}

use pvz_core::GameStatus;

use crate::{TRIALS, assert_frequency, inventory, stage, telling, trials};

#[test]
fn a_jump_succeeds_80_percent_of_the_time_at_a_wall_and_60_at_a_tree_and_a_fall_costs_1() {
    for (ground, chance) in [("#", 0.8), ("T", 0.6)] {
        let stages = trials(&format!("@ {ground}+&"), |stage| _ = stage.play("move right"));
        let (jumps, falls) = (telling(&stages, "jump onto"), telling(&stages, "and fall"));
        assert_frequency(jumps.len(), TRIALS, chance);
        assert_eq!((jumps.len() + falls.len(), inventory(&jumps[0])), (TRIALS, vec!["Power Star"]));
        falls[0].assert_board(&format!("@:9 {ground}+&"));
    }
}

#[test]
fn from_up_there_attacks_deal_1_more_and_bites_cannot_reach_though_punches_can() {
    stage("#+@ Bz").play("attack right").wait(2).assert_board("#+@ Bz:6");
    let stages = trials("#+@ G", |stage| _ = stage.wait(1));
    assert!(telling(&stages, "bites").is_empty() && !telling(&stages, "cannot reach").is_empty());
    telling(&stages, "punches")[0].assert_board("#+@:9 G");
}

#[test]
fn nothing_is_planted_there_but_zombies_and_peas_pass() {
    let mut stage = stage("P # T Z");
    assert_eq!(stage.refuse("add s 1 0").to_string(), "(1, 0) is taken by a Wall");
    stage.refuse("cheatPlant s 2 0");
    stage.wait(3).assert_board("P # T+Z:2");
}

#[test]
fn with_a_star_it_is_flattened_to_dirt_for_a_coin_worth_5() {
    let mut stages = trials("@ & T #", |stage| {
        stage.play("move right").play("use star").play("move right").play("move right");
    });
    assert!(stages.iter().all(|stage| stage.coins() == 60));
    stages[0].play("add s 2 0").assert_board(". . S @");
}

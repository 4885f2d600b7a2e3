use pvz_commands::{Controller, explain::Forecast};
use pvz_core::{GameStatus, Level, Outcome};
use pvz_outbreak::kinds::*;

use crate::{equip, inventory, stage};

#[test]
fn a_step_takes_a_cycle_and_picks_up_all_that_lies_there() {
    let mut stage = stage("@ /+%+,");
    stage.play("move right").assert_board(". @+,");
    assert_eq!((inventory(&stage), stage.cycle()), (vec!["Spade", "Food"], 1));
}

#[test]
fn digging_removes_a_plant() {
    stage("@ WN").play("dig right").play("move r").assert_board(". @");
}

#[test]
fn an_attack_deals_the_best_weapons_damage_and_reaches_column_8() {
    for (weapons, left) in
        [(&[][..], 7), (&[&SPADE], 6), (&[&ARM], 6), (&[&CLUB, &LEG], 5), (&[&CLUB, &MACE], 4)]
    {
        let mut stage = stage(". . . . . . . @ Bz");
        weapons.iter().for_each(|weapon| equip(&mut stage, 7, 0, weapon));
        assert_eq!(stage.play("attack right").at(8, 0).endurance(), left);
    }
}

#[test]
fn an_arm_becomes_a_club_and_a_leg_a_mace() {
    let mut stage = stage("@ a+l+l");
    stage.play("move right").play("craft arm").play("craft leg");
    assert_eq!(inventory(&stage), ["Leg", "Club", "Mace"]);
}

#[test]
fn an_impossible_order_says_why_and_costs_no_turn() {
    let mut stage = stage(". . . . . . WN @\n . . . . . . . Sb");
    for (order, why) in [
        ("move up", "the lawn ends there"),
        ("move right", "the lawn ends there"),
        ("move left", "the Wall-Nut is in the way"),
        ("dig down", "there is no plant or corpse there"),
        ("attack left", "there is no zombie there"),
        ("smash left", "there is no shell there"),
        ("smash down", "the Shellback is awake; knock it into its shell first"),
        ("craft leg", "you are not carrying any"),
        ("use star", "you are not carrying any"),
        ("harvest", "no ripe crop is on or beside your tile"),
    ] {
        assert_eq!(stage.refuse(order).to_string(), why);
    }
}

#[test]
fn peas_and_cherries_spare_people_and_zombies_do_not() {
    stage("P @ . . . Bz\n . c").wait(3).assert_board("P @ . . . Bz:5");
    stage("@ Z").wait(2).assert_board("@:8 Z");
    stage("P . Ez:1 @").wait(1).assert_board("P . . @:7");
}

#[test]
fn an_explosive_zombie_that_the_gardener_kills_does_not_explode() {
    stage("@ Ez:1").play("attack right").assert_board("@");
}

#[test]
fn the_gardeners_death_is_foreseen_and_loses_the_game() {
    let mut stage = stage(". . . . . @:2 Bz");
    assert_eq!(
        Forecast::of(&stage).warning().unwrap(),
        "Unless you act, the Gardener dies in 2 cycles!"
    );
    assert_eq!(stage.wait(2).outcome(), Some(Outcome::ZombiesWin));
}

#[test]
fn actions_offers_only_what_is_allowed_and_takes_no_time() {
    let mut controller = Controller::new(pvz_outbreak::rule_set(), Level::Easy, 7);
    for line in ["add p 1 2", "az z 3 2"] {
        controller.run(line).reply.unwrap();
    }
    let offered = controller.run("actions").reply.unwrap().lines();
    let orders: Vec<&str> =
        offered[1..].iter().map(|line| line.trim()).filter(|it| !it.starts_with("move")).collect();
    assert_eq!(orders, ["none", "dig left", "attack right"]);
    assert_eq!(controller.run("inventory").reply.unwrap().lines(), ["You carry nothing."]);
    assert_eq!(controller.game().cycle(), 2);
}

#[test]
fn wait_stops_whenever_the_gardener_is_hurt() {
    let mut controller = Controller::new(pvz_outbreak::rule_set(), Level::Easy, 7);
    controller.run("az bz 3 2").reply.unwrap();
    assert_eq!(
        controller.run("wait").notices[0].to_string(),
        "Waited 1 cycle: the Gardener is hurt."
    );
}

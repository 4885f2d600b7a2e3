use pvz_commands::explain;
use pvz_core::{GameStatus, Position, Status};
use pvz_outbreak::{kinds::*, statuses::*};
use pvz_testkit::Stage;

use crate::{TRIALS, assert_frequency, entries, equip, give, load, stage, telling, trials};

/// One cycle of a Ghoul at (1, 0) that has lost `limbs`, less the trials in which it groaned.
fn turns(picture: &str, limbs: &[&'static Status]) -> Vec<Stage> {
    let mut stages = trials(picture, |stage| {
        limbs.iter().for_each(|limb| give(stage, 1, 0, limb));
        stage.wait(1);
    });
    stages.retain(|stage| stage.told("BRAAAAAAAINS") == 0);
    stages
}

/// One pea at a Ghoul at (3, 1) that holds a mace, after it has had its turn.
fn shot(limbs: &[&'static Status]) -> Vec<Stage> {
    trials(".\n . . . G", |stage| {
        limbs.iter().for_each(|limb| give(stage, 3, 1, limb));
        equip(stage, 3, 1, &MACE);
        stage.play("add p 0 1");
    })
}

#[test]
fn it_punches_half_the_time_for_1_with_90_percent_accuracy() {
    let stages = turns("WN G:4", &[]);
    let (punches, hits) = (telling(&stages, "punch"), telling(&stages, "punches"));
    assert_frequency(punches.len(), stages.len(), 0.5);
    assert_frequency(hits.len(), punches.len(), 0.9);
    hits.iter().for_each(|stage| stage.assert_board("WN:9 G:4"));
}

#[test]
fn it_bites_for_2_with_60_percent_accuracy_and_heals_up_to_its_maximum() {
    let stages = turns("WN G:4", &[]);
    let hits = telling(&stages, "bites");
    assert_frequency(hits.len(), telling(&stages, "bite").len(), 0.6);
    hits.iter().for_each(|stage| stage.assert_board("WN:8 G:5"));
    telling(&stages, "misses")[0].assert_board("WN G:4");
    telling(&turns("WN G", &[]), "bites")[0].assert_board("WN:8 G");
}

#[test]
fn one_turn_in_ten_is_a_groan_and_nothing_else() {
    let groans = telling(&trials("WN G+/", |stage| _ = stage.wait(1)), "groans \"BRAAAAAAAINS\"");
    assert_frequency(groans.len(), TRIALS, 0.1);
    assert!(groans.iter().all(|stage| stage.events().len() == 1));
}

#[test]
fn it_picks_up_a_weapon_before_all_else_uses_it_and_drops_it_when_it_dies() {
    let mut stages = turns("WN G+M", &[]);
    for stage in &mut stages {
        stage.assert_board("WN G");
        assert_eq!(load(stage.at(1, 0)), ["Mace"]);
        stage.wait(1);
    }
    let mut armed = telling(&stages, "batters").remove(0);
    armed.assert_board("WN:6 G");
    armed.play("add c 0 1").wait(2);
    assert!(armed.objects_at(Position::new(1, 0)).any(|it| it.kind() == &MACE));
}

#[test]
fn it_attacks_a_person_on_any_side_before_a_plant() {
    for picture in ["WN G @", "WN G\n . @"] {
        let stages = turns(picture, &[]);
        assert!(
            stages.iter().all(|stage| stage.told("Gardener") == 1 && stage.told("Wall-Nut") == 0)
        );
    }
}

#[test]
fn a_quarter_of_the_hits_that_it_survives_take_an_arm_or_a_leg_which_drops_beside_it() {
    let maimed = telling(&shot(&[]), "falls off");
    assert_frequency(maimed.len(), TRIALS, 0.25);
    assert_frequency(telling(&maimed, "The Ghoul's left arm falls off.").len(), maimed.len(), 0.5);
    for stage in &maimed {
        let dropped = [entries(stage, &ARM), entries(stage, &LEG)].concat();
        assert!(matches!(dropped[..], [at] if at.steps_to(Position::new(3, 1)) == 1));
    }
    assert!(telling(&trials("P G:1", |stage| _ = stage.wait(1)), "falls off").is_empty());
}

#[test]
fn when_one_sort_is_gone_it_loses_the_other() {
    assert_frequency(
        telling(&shot(&[&NO_LEFT_ARM, &NO_RIGHT_ARM]), "left leg falls").len(),
        TRIALS,
        0.25,
    );
    assert_frequency(
        telling(&shot(&[&NO_LEFT_LEG, &NO_RIGHT_LEG]), "left arm falls").len(),
        TRIALS,
        0.25,
    );
}

#[test]
fn a_limb_lost_in_column_8_lands_on_the_lawn() {
    for stage in
        telling(&trials(". . . . . . . @ G", |stage| _ = stage.play("attack right")), "arm falls")
    {
        assert_eq!(entries(&stage, &ARM), [Position::new(7, 0)]);
    }
}

#[test]
fn the_first_arm_may_take_the_weapon_with_it_and_the_second_does() {
    let first = telling(&shot(&[]), "arm falls");
    assert_frequency(telling(&first, "drops the Mace").len(), first.len(), 0.5);
    let second = telling(&shot(&[&NO_LEFT_ARM]), "right arm falls");
    assert!(!second.is_empty() && second.iter().all(|stage| load(stage.at(3, 1)).is_empty()));
}

#[test]
fn one_arm_punches_half_as_often_and_none_only_bites_and_picks_nothing_up() {
    let one = turns("WN G", &[&NO_LEFT_ARM]);
    assert_frequency(telling(&one, "punch").len(), one.len(), 0.25);
    let none = turns("WN G+M", &[&NO_LEFT_ARM, &NO_RIGHT_ARM]);
    assert!(none.iter().all(|stage| stage.told("bite") > 0 && load(stage.at(1, 0)).is_empty()));
}

#[test]
fn one_leg_halves_its_speed_and_with_none_it_stays_put_and_attacks() {
    let after_five = |limbs: &[&'static Status], expected| {
        let stages = trials(". . . . . G", |stage| {
            limbs.iter().for_each(|limb| give(stage, 5, 0, limb));
            stage.wait(5);
        });
        stages.iter().find(|stage| stage.told("groans") == 0).unwrap().assert_board(expected);
    };
    after_five(&[], ". . . G");
    after_five(&[&NO_LEFT_LEG], ". . . . G");
    after_five(&[&NO_LEFT_LEG, &NO_RIGHT_LEG], ". . . . . G");
    assert!(
        turns("WN G", &[&NO_LEFT_LEG, &NO_RIGHT_LEG])
            .iter()
            .all(|stage| stage.told("Wall-Nut") == 1)
    );
}

#[test]
fn a_legless_ghoul_that_nothing_reaches_rots_away() {
    let mut stage = stage(". . . . . . . . G:2").last_wave();
    [&NO_LEFT_LEG, &NO_RIGHT_LEG].into_iter().for_each(|leg| give(&mut stage, 8, 0, leg));
    while stage.outcome().is_none() && stage.cycle() < 100 {
        stage.wait(1);
    }
    assert_eq!(stage.told("rots away"), 1);
}

#[test]
fn look_tells_lost_limbs_and_the_weapon() {
    let mut stage = stage("G:5");
    give(&mut stage, 0, 0, &NO_LEFT_ARM);
    equip(&mut stage, 0, 0, &SPADE);
    let said = explain::tile(&stage, Position::new(0, 0)).concat();
    assert!(
        said.starts_with(
            "Ghoul at (0, 0): endurance 5 of 8, missing its left arm, carrying Spade."
        ),
        "{said}"
    );
}

#[test]
fn its_weapon_and_lost_limbs_show_as_badges() {
    let mut stage = crate::stage("G");
    crate::equip(&mut stage, 0, 0, &SPADE);
    for lost in [&NO_LEFT_ARM, &NO_LEFT_LEG, &NO_RIGHT_LEG] {
        crate::give(&mut stage, 0, 0, lost);
    }
    let labels: Vec<String> = stage.at(0, 0).badges().into_iter().map(|it| it.label).collect();
    assert_eq!(labels, ["Spade in hand", "one arm", "no legs"]);
    assert_eq!(stage.at(0, 0).badges().iter().map(|it| it.symbol).collect::<String>(), "/-a-L");
}

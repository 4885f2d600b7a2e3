use pvz_core::GameStatus;

use crate::{battle, battle_2};

#[test]
fn a_sunflower_makes_ten_in_its_first_turn_and_twenty_after() {
    let mut battle = battle("S", "sky = 0");
    assert_eq!(battle.play("go").0.game().coins(), 1010);
    assert_eq!(battle.play("go").0.game().coins(), 1030);
}

#[test]
fn a_repeater_shoots_twice_and_a_threepeater_in_three_rows() {
    battle("R . . . . . . Bz:20", "").play("go").shows("R . . . . . . Bz:12");
    battle("TP . . . . . . Bz/. . . . . . . Bz/. . . . . . . Bz", "")
        .play("go")
        .shows("TP . . . . . . Bz:4/. . . . . . . Bz:4/. . . . . . . Bz");
}

#[test]
fn a_chilled_zombie_acts_every_other_cycle_until_the_chill_wears_off() {
    let mut battle = battle("SP . . . . . . Sz:20", "");
    battle.play("go;go").shows("SP . . . Sz:12");
    battle.play("d 0 0;go").shows(". Sz:12");
}

#[test]
fn a_torchwood_doubles_a_pea_once_thaws_it_and_gets_it_through_a_door() {
    battle("P TW TW . . . . Bz:20", "").play("go").shows("P TW TW . . . . Bz:12");
    battle("SP TW . . . . . Sz:20", "").play("go").shows("SP TW . . Sz:12");
    battle("P TW P . . . . Dz:20", "").play("go").shows("P TW P . . . Dz:12");
}

#[test]
fn a_melon_hits_the_first_zombie_of_any_kind_and_splashes_three_sides() {
    battle(". . . . . . Bz/MP . . . . . Az:5 Dz/. . . . . Bz Bz", "")
        .play("go")
        .shows(". . . . . . Bz:7/MP . . . . Az:2 Dz:5/. . . . . Bz Bz:7");
}

#[test]
fn a_mine_is_eaten_before_it_is_armed_and_goes_off_after_whoever_acts_first() {
    battle("PM Z", "mowers = false").play("go").shows("Z");
    battle("PM . . Z:13", "").play("go;go").shows("Z:1");
    battle(". . . . Z:13", "").play("add pm 1 0;go;go").shows(". Z:1");
}

#[test]
fn a_chomper_swallows_one_walker_with_no_blast_and_then_chews() {
    battle("CH Ez:99/S", "").play("go").shows("CH/S");
    battle("CH Z Z", "[plants.chomper]\nendurance = 9")
        .play("go")
        .shows("CH:7 Z")
        .play("go")
        .shows("CH:5");
    battle("CH Gz", "").play("go").shows("CH Gz");
}

#[test]
fn spikeweed_is_walked_over_hurts_walkers_only_and_cannot_be_planted_on() {
    let mut battle = battle(". . SW Z:9/. . SW Az", "");
    assert_eq!(battle.refusal("add p 2 0"), "(2, 0) is taken by a Spikeweed");
    battle.play("go").shows(". . SW+Z:7/. . SW+Az").play("shovel 2 0").shows(". . Z:7/. . SW+Az");
}

#[test]
fn a_jalapeno_burns_its_whole_row_and_no_other() {
    let arrivals = "arrivals = [{ turn = 1, row = 0, zombie = 'giant' }]";
    battle("Bz . . . Az/. . . Bz", arrivals)
        .play("add j 2 0;go")
        .shows(". . . . . . . . Gz:15/. . . Bz");
}

#[test]
fn garlic_sends_its_biter_inward_if_the_tile_is_free() {
    battle("GA Bz//. . GA Bz/. . . . GA Bz", "")
        .play("go")
        .shows("GA:5/. Bz . Bz/. . GA:5 . . Bz/. . . . GA:5");
    battle("GA Bz/. WN", "").play("go").shows("GA:2 Bz/. WN");
}

#[test]
fn every_kind_has_a_picture_and_a_line_and_every_zombie_an_answer() {
    for kind in pvz_adventure::plants().chain(pvz_adventure::zombies()) {
        assert!(kind.look().picture.is_some() && !kind.about().is_empty(), "{kind}");
        assert_eq!(kind.answers().is_empty(), !kind.prevents_victory(), "{kind}");
    }
}

#[test]
fn the_released_rosters_never_change() {
    let first = pvz_adventure::Roster::FIRST;
    let symbols: Vec<&str> =
        first.plants().chain(first.zombies()).map(|it| it.shortcut()).collect();
    assert_eq!(
        symbols.join(" "),
        "s p wn c sp r tp tw mp pm ch sw j ga z bz sz ez vz dz az fz gz nz"
    );
    let second = pvz_adventure::Roster::SECOND;
    let symbols: Vec<&str> =
        second.plants().chain(second.zombies()).map(|it| it.shortcut()).collect();
    assert_eq!(
        symbols.join(" "),
        "s p wn c sp r tp tw mp pm ch sw j ga ca gu z bz sz ez vz dz az fz gz nz hz rz xz"
    );
    assert_eq!((second.ground().count(), second.perks().count()), (3, 22));
}

#[test]
fn a_bomb_that_is_eaten_before_it_goes_off_says_so() {
    let mut battle = battle(". . . fz", "");
    let events = battle.play("add j 2 0").0.run("go").events;
    let told: Vec<String> =
        pvz_commands::explain::story(&events).into_iter().map(|it| it.text).collect();
    assert!(
        told.contains(&"The Jalapeno at (2, 0) is destroyed before it goes off.".to_owned()),
        "{told:?}"
    );
}

#[test]
fn a_cactus_shoots_only_fliers_and_pricks_its_biter() {
    battle_2("CA . . . . Bz . Az/CA Bz", "").play("go").shows("CA . . . . Bz/. Bz:4");
}

#[test]
fn a_gust_blows_its_row_back_as_far_as_there_is_room() {
    battle_2(". . Bz . . . Bz Bz/. . Bz", "")
        .play("add gu 0 0; go")
        .shows(". . . . . Bz:7 Bz:7 Bz:7/. . Bz");
}
